export const PostsPage = (): null => null;
