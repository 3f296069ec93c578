import type { ProcedureKind, StepAction } from "../model/procedure-kinds";
import type { Procedure, ProcedureStep } from "../model/procedures";

function step(title: string, action: StepAction | null, guidance: string, checklist: string[] = []): ProcedureStep {
  return { title, guidance, checklist, action };
}

export const defaultProcedures: Readonly<Record<ProcedureKind, Pick<Procedure, "description" | "steps">>> = {
  onboarding: {
    description: "From a signed agreement to a project with its tasks and a kickoff in the calendar.",
    steps: [
      step(
        "Client details",
        "client",
        "Name one owner who answers for this client. Posts are scheduled in the client's time zone, so set it if it is not yours.",
        ["The agreement is signed"],
      ),
      step(
        "Contacts",
        "contacts",
        "Add whoever you will speak to each week first: they become the main contact. Then add who approves the work and who pays the invoices.",
      ),
      step(
        "Package",
        "package",
        "Choose what was sold and when the work starts. Compare it with the proposal, since anything promised beyond the package needs a task of its own.",
      ),
      step(
        "Brand",
        "brand",
        "Write down enough that someone who has never met the client could draft a post. Writers and the AI tools both work from this.",
        ["Logo files and fonts received", "Asked for three posts they like and three they do not"],
      ),
      step(
        "Access",
        null,
        "Late access is the usual reason for a late first month. Ask to be added as a partner to each account, and never take a password by mail.",
        ["Social accounts", "Ad accounts", "Website analytics", "Photo and video library"],
      ),
      step(
        "Kickoff meeting",
        "kickoff",
        "Meet within the first week, with the person who approves the work in the room. Agree on goals, who signs off, how fast they answer and what the first month brings.",
      ),
      step(
        "Onboard",
        "onboard",
        "This makes the project and its tasks, starts the billing and makes the client active. Afterwards, send a welcome note that names the team and the first dates.",
      ),
    ],
  },
  strategic_planning: {
    description: "From an audit of where the client stands to goals and a content plan.",
    steps: [
      step(
        "Audit",
        null,
        "Look at the last 90 days before you propose anything. Note today's figures below, as they are what the goals will be measured from.",
        ["Best and worst posts on each channel", "Reach, engagement and leads noted", "Three competitors reviewed"],
      ),
      step(
        "Audience and voice",
        "brand",
        "Describe the people who buy, what they want and what holds them back. Correct the voice if the audit showed that another tone works better.",
      ),
      step(
        "Goals",
        "goals",
        "Set two to four goals, each with a figure and a date. Start from what the business needs, such as bookings or leads, and treat followers as a means.",
      ),
      step(
        "Pillars and channels",
        null,
        "Pick three to five themes that serve the goals, and only the channels that you can keep up. Note them below.",
        ["Each pillar serves a goal", "Launches and seasonal dates listed", "The client has agreed to the direction"],
      ),
      step(
        "Content plan",
        "content_plan",
        "Plan a month or a quarter. A new plan's description starts as your notes on the step before, so that the writers find the pillars there.",
      ),
      step(
        "Weekly rhythm",
        "rhythm",
        "A template fills the plan with dated slots. Choose a pace that the package pays for, and move single slots in the calendar afterwards.",
      ),
    ],
  },
  content_creation: {
    description: "One post, from its idea to the client's approval.",
    steps: [
      step(
        "Idea",
        "idea",
        "Give the post one point and one thing for the reader to do. Take an open slot of the client's plan if there is one, so that it counts towards the month.",
      ),
      step(
        "Write and design",
        "write",
        "Put the hook in the first line, since the rest is folded away. Check the picture at the size of a phone.",
      ),
      step("Team review", null, "Have someone who did not write it read it. The client should never find a typo.", [
        "It sounds like the brand",
        "Names, prices, dates and links are right",
        "We have the rights to the pictures and music",
        "Pictures have alt text",
      ]),
      step(
        "Send to the client",
        "request_approval",
        "The post appears on the client's review page. Leave them at least two working days before it is due.",
      ),
      step(
        "Approval",
        "approval",
        "If the client asks for changes, make them all in one round and ask again. Remind them after two days of silence.",
      ),
    ],
  },
  campaign_execution: {
    description: "From a brief to a launched campaign, with its project and launch checklist.",
    steps: [
      step("Brief", null, "Agree on the brief in writing before any work starts. Note its main points below.", [
        "One objective, with a figure",
        "Audience and offer",
        "Channels and media budget",
        "Launch date and who signs off",
      ]),
      step(
        "Project",
        "project",
        "The template's tasks are dated from the start. Leave room for a round of changes before the launch.",
      ),
      step(
        "Launch checklist",
        "launch_checklist",
        "The checklist goes on a task of the project. Give it to one person, and make it due the day before the launch.",
      ),
      step(
        "Creative sign-off",
        null,
        "Show the client every asset as it will appear, together with the page that it leads to.",
        ["Copy and visuals approved", "Landing page approved", "Spend approved in writing"],
      ),
      step(
        "Launch",
        "launch",
        "Work through the checklist, then launch early in the day and early in the week. Look at spend and tracking after an hour, and again the next morning.",
      ),
    ],
  },
  performance_reporting: {
    description: "A month's results and what they mean, gathered into the client's report.",
    steps: [
      step(
        "Collect the figures",
        null,
        "Wait two or three days after the month ends, so that its last posts have their numbers.",
        [
          "Published posts are marked as published",
          "Finished tasks are marked as done",
          "The team has logged its time",
        ],
      ),
      step(
        "Month",
        "report",
        "A client has one report a month. If there is one already, you go on with it, and nothing in it is lost.",
      ),
      step(
        "Results",
        "results",
        "Enter what each network says of the account, and the results that posts still lack. Take each figure from the same source as last month, or the comparison means nothing.",
      ),
      step("Compare with the goals", null, "Find out why a figure moved before you write about it.", [
        "Each goal checked against its target",
        "Best and worst post explained",
      ]),
      step(
        "Commentary",
        "commentary",
        "Lead with the result that matters most to the client. Say plainly what fell short, and end with what you will do about it next month.",
      ),
    ],
  },
};
