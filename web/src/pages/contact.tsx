export const ContactPage = (): null => null;
