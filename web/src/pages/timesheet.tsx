export { TimesheetScreen as TimesheetPage } from "../features/time/timesheet";
