export const PipelinePage = (): null => null;
