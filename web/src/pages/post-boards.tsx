export const PostsByChannelPage = (): null => null;
export const PostsByStatusPage = (): null => null;
