export const PostPage = (): null => null;
