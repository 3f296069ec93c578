import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { Day } from "../../../../db/model/days";
import { entities } from "../../../../db/model/entities";
import { monthIndexOf } from "../../../../db/model/retainer-months";
import type { ServicePackage } from "../../../../db/model/services";
import { billingIntervals } from "../../../../db/model/vocabulary";
import { useToday } from "../../data/me";
import { useAllRecords } from "../../data/records";
import { FormCheckbox, FormInput } from "../../kit/form/controls";
import { formatDay } from "../../ui/format";

interface BillingProps {
  clientId: string;
  servicePackage: ServicePackage;
  start: Day;
  isBilled: boolean;
}

/** The price, and what onboarding bills: a retainer for a monthly package, and a draft invoice for a one-off. */
export function OnboardingBilling({ clientId, servicePackage, start, isBilled }: BillingProps): ReactElement {
  const today = useToday();
  const isMonthly = servicePackage.billing === "monthly";
  const running = useAllRecords("subscription", { client_id: clientId }).data?.find(
    ({ package_id, end_date }) => package_id === servicePackage.id && (end_date ?? start) >= start,
  );
  const isNewRetainer = isMonthly && isBilled && !running;
  const firstDraft = start > today ? `on ${formatDay(start)}` : "within a minute";
  return (
    <>
      <div className="grid grid-cols-2 gap-3 md:grid-cols-3">
        <FormInput
          name="price"
          label={`${isMonthly ? "Monthly price" : "Price"} in ${servicePackage.currency}`}
          inputMode="decimal"
          hint={servicePackage.price_is_example ? "The package's price is an example." : undefined}
        />
        {isNewRetainer && <FormInput name="interval" label="Billed" options={billingIntervals} />}
      </div>
      {running ? (
        <p className="text-muted">
          This client has{" "}
          <Link to={entities.subscription.href(running.id)} className="link">
            a retainer
          </Link>{" "}
          on this package, which makes each month's project by itself. No second one is started.
        </p>
      ) : (
        <FormCheckbox
          name="is_billed"
          label={isMonthly ? "Start a retainer" : "Draft an invoice"}
          hint={
            isMonthly
              ? `Each month's project follows by itself. The first invoice is drafted ${firstDraft}.`
              : "For the price above. Nothing is sent to the client."
          }
        />
      )}
      {isNewRetainer && monthIndexOf(start, today) > 0 && (
        <p className="text-warning">
          Every period since {formatDay(start)} gets a draft. If those are billed already, add the retainer under
          Retainers, where you can say from which day to bill.
        </p>
      )}
    </>
  );
}
