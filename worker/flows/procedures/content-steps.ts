// The steps of strategic planning and of content creation.
import { hasContent } from "../../../db/model/post-steps";
import type { Post } from "../../../db/model/posts";
import type { Ctx } from "../../lib/context";
import { conflict, invalid } from "../../lib/problems";
import { createRecords, updateRecords } from "../../lib/records";
import { posts } from "../../posts/posts";
import type { RunState } from "../../procedures/run-steps";
import { requestApproval } from "../approval/request-approval";
import { fillPlan } from "../content-plans/fill-plan";
import { contentPlans } from "../content-plans/plans";
import { planTemplates } from "../content-plans/templates";
import { createPosts, updatePosts } from "../posts/save-posts";
import { editClient } from "./onboarding-steps";
import { loadChosen, loadOutcome, making, type Works, working } from "./step-work";

export const strategyWorks: Works<"goals" | "content_plan" | "rhythm"> = {
  goals: editClient,
  content_plan: async (ctx, { run: { client_id } }, { plan_id, ...values }) => {
    if (!plan_id) {
      if (!values.name) throw invalid({ name: "Enter a title, or choose one of the client's plans." });
      return making(await createRecords(ctx, contentPlans, [{ ...values, client_id }]), "content_plan");
    }
    const plan = await loadChosen(ctx, contentPlans, "plan_id", plan_id);
    if (plan.client_id !== client_id) throw invalid({ plan_id: "Choose a plan of this run's client." });
    return working(await updateRecords(ctx, contentPlans, [{ ...values, id: plan_id }]), "content_plan", plan);
  },
  rhythm: async (ctx, state, { template_id }) => {
    const [plan] = await Promise.all([
      loadOutcome(ctx, state, "content_plan", contentPlans),
      loadChosen(ctx, planTemplates, "template_id", template_id),
    ]);
    return working(await fillPlan(ctx, template_id, { plan_id: plan.id }), "content_plan", plan);
  },
};

function loadPost(ctx: Ctx, state: RunState): Promise<Post> {
  return loadOutcome(ctx, state, "idea", posts);
}

function isApproved({ status }: Post): boolean {
  return status === "approved" || status === "published";
}

export const creationWorks: Works<"idea" | "write" | "request_approval" | "approval"> = {
  idea: async (ctx, { run: { client_id } }, { post_id, ...values }) => {
    if (!post_id) {
      if (!values.channel) throw invalid({ channel: "Choose a channel, or one of the client's open slots." });
      return making(await createPosts(ctx, [{ ...values, client_id }]), "post");
    }
    const post = await loadChosen(ctx, posts, "post_id", post_id);
    if (post.client_id !== client_id) throw invalid({ post_id: "Choose a post of this run's client." });
    return working(await updatePosts(ctx, [{ ...values, id: post_id }]), "post", post);
  },
  write: async (ctx, state) => {
    const post = await loadPost(ctx, state);
    if (!hasContent(post)) throw conflict("post_empty", "Write a caption or add media first.");
    return working({}, "post", post);
  },
  request_approval: async (ctx, state) => {
    const post = await loadPost(ctx, state);
    return working(isApproved(post) ? {} : await requestApproval(ctx, post.id), "post", post);
  },
  approval: async (ctx, state, { is_approved_elsewhere }) => {
    const post = await loadPost(ctx, state);
    if (isApproved(post)) return working({}, "post", post);
    if (!is_approved_elsewhere) throw conflict("not_approved", `${post.client_name} has not approved this post yet.`);
    return working(await updatePosts(ctx, [{ id: post.id, status: "approved" }]), "post", post);
  },
};
