// bundle/scripts.ts gives these their values. Each URL is relative to the page's root.
declare module "gomoku:catalogues" {
  const urlsByLanguage: Record<string, string>;
  export default urlsByLanguage;
}

declare module "gomoku:*" {
  const url: string;
  export default url;
}

declare module "*.css";
