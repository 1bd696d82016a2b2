export { InEnglish as default } from "@/components/i18n/in-english";
