import { useMutation, useQuery } from "@tanstack/react-query";
import { Bell, BellRing } from "lucide-react";
import type { ReactNode } from "react";
import type { Followers } from "../../../../db/model/collaboration";
import { queryClient } from "../../data/cache";
import { pathOn } from "../../data/feeds";
import { get, messageOf, request } from "../../data/http";
import { Button } from "../../ui/button";
import { notify } from "../../ui/toast";
import { Faces } from "../page";
import type { Subject } from "./subject";

export function Following({ entity, record: { id } }: Subject): ReactNode {
  const queryKey = [entity, "followers", id];
  const { data } = useQuery({
    queryKey,
    queryFn: ({ signal }) => get<Followers>(pathOn(entity, id, "followers"), {}, signal),
  });
  const change = useMutation({
    scope: { id },
    networkMode: "always",
    mutationFn: (follows: boolean) => request<Followers>("POST", pathOn(entity, id, follows ? "follow" : "unfollow")),
    onSuccess: async (followers) => {
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, followers);
    },
    onError: (error, follows) =>
      notify.error(follows ? "Failed to follow" : "Failed to unfollow", { description: messageOf(error) }),
  });
  if (!data) return null;
  const isFollowing = change.isPending ? change.variables : data.is_following;
  return (
    <span className="flex items-center gap-1">
      <Faces label="Followers" people={data.items} />
      <Button variant="quiet" icon={isFollowing ? BellRing : Bell} onPress={() => change.mutate(!isFollowing)}>
        {isFollowing ? "Unfollow" : "Follow"}
      </Button>
    </span>
  );
}
