// The outside services that help with signing in, and what each needs.
import { defineFields, type Field, tags, text } from "../../kit/fields";

export interface Service {
  name: string;
  /** How to get the values. */
  help: string;
  fields: Field[];
  secret: { name: string; label: string };
  needsCallback?: boolean;
}

const isRequired = true;
const client_id = text("Client ID", { isRequired });
const openId = { secret: { name: "client_secret", label: "Client secret" }, needsCallback: true };

export const services = {
  google: {
    ...openId,
    name: "Google",
    help: "Make an OAuth client for a web application in the Google Cloud console.",
    fields: defineFields({ client_id }),
  },
  microsoft: {
    ...openId,
    name: "Microsoft",
    help: "Register an app in Microsoft Entra, and add the optional claims email and xms_edov to its ID token.",
    fields: defineFields({ tenant_id: text("Tenant ID", { isRequired }), client_id }),
  },
  twilio: {
    name: "Twilio",
    help: "The SID and the token are in Twilio's console. Codes go only to numbers that members add.",
    fields: defineFields({
      account_sid: text("Account SID", { isRequired }),
      from: text("Sender", { isRequired, hint: "A number such as +15005550006, or a messaging service's SID." }),
    }),
    secret: { name: "auth_token", label: "Auth token" },
  },
  turnstile: {
    name: "Turnstile",
    help: "Add a widget for this site in Cloudflare. Wrong keys stop password sign-in, so try it in a private window before you sign out.",
    fields: defineFields({ site_key: text("Site key", { isRequired }) }),
    secret: { name: "secret_key", label: "Secret key" },
  },
} satisfies Record<string, Service>;

export const singleSignOn: Service = {
  ...openId,
  name: "single sign-on",
  help: "Make an OpenID Connect web application at your provider, such as Okta or Keycloak.",
  fields: defineFields({
    name: text("Name", { isRequired }),
    domains: tags("Domains", { isRequired, hint: "The provider can sign in anyone whose address is at one of these." }),
    issuer: text("Issuer", { isRequired, inputMode: "url", placeholder: "https://login.example.com" }),
    client_id,
  }),
};
