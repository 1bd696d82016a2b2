// The assistant on itself. No model rewords these.
export const about = {
  identity:
    "I am {name}, an AI travel assistant, and not a person. Ask for a person at any time, and I will bring one in.",
  card: "{mode, select, sandbox {This is a sandbox, with test cards only: no real money moves.} other {You enter your card in Stripe’s own form at the review, and its number is never stored here.}} Please do not type a card number in the chat.",
  waysToPay: "You pay by card, at the review. I cannot take any other kind of payment.",
  data: "Your profile, conversations and trips are stored here, and suppliers get the travelers’ details when you book. You can download or erase your data on your account page. A message here erases nothing.",
  protection:
    "Under EU law, two kinds of service bought together for a personal trip are a package, with {name} as its organiser. Where that applies, the review says so before you confirm.",
  noProtector:
    "I have no record of an insolvency protection scheme to name. Ask for a person if you need to know more.",
  dataLink: "Your data",
};
