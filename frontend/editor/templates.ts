/** The kinds of device, as the page is given them. */

interface Property {
  name: string;
  title: string;
  example: string;
  required: boolean;
  default: string | null;
}

export interface Template {
  id: string;
  title: string;
  kind: string;
  prefix: string;
  description: string;
  ports: string[];
  properties: Property[];
  icon: string;
}

export const takesAddresses = (template?: Template) => template?.kind === "router" || template?.kind === "host";
