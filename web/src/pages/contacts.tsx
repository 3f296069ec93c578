export const ContactsPage = (): null => null;
