// No Zod here: the editor works out totals with the same rules as the server.

export interface Tax {
  name: string;
  /** In percent, as a decimal. A withholding is negative. */
  rate: string;
}

export interface InvoiceLine {
  id: string;
  description: string;
  quantity: string;
  unit_price: number;
  discount_percent: string | null;
  taxes: Tax[];
  /** Whom the work was for, which differs from the invoice's client when that pays for another. */
  client_id: string | null;
  package_id: string | null;
  /** As printed: quantity times price, less the line's discount. */
  amount: number;
  /** Its share of the invoice after every discount and without tax. The shares add up to total less tax. */
  net: number;
}

export interface TaxTotal extends Tax {
  base: number;
  amount: number;
}

export interface InvoiceParty {
  name: string;
  /** Lines of text. */
  address: string;
  tax_id: string | null;
  email: string | null;
}

export interface InvoiceParties {
  seller: InvoiceParty & { logo_id: string | null };
  buyer: InvoiceParty;
  payment_instructions: string;
  payment_link: string | null;
  footer: string;
  /** How amounts and days are written. */
  locale: string;
}
