import { expect, test } from "vitest";
import { amount, positiveAmount } from "../../db/model/fields";
import { price } from "../../db/model/invoice-fields";

test("a refused amount is told what is wrong with it", () => {
  const refusal = (schema, value) => schema.safeParse(value).error?.issues[0].message;
  expect(refusal(amount, 1.5)).toContain("whole number");
  expect(refusal(amount, -1)).toBe("The amount cannot be below zero.");
  expect(refusal(positiveAmount, 0)).toBe("Enter an amount above zero.");
  expect(refusal(price, 9e15)).toBe("The amount is too large.");
});
