export { choice } from "./choice";
export { currency } from "./currency";
export { day } from "./day";
export { defineFields, defineRecord, type Field, fieldsOf, type RecordKind } from "./field";
export { flag } from "./flag";
export { relation } from "./relation";
export { count, duration, lines, longText, moment, money, percent, shown, tags, text } from "./typed";
