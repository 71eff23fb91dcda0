export const practice = { note: "The coach", loading: "Laying out the cards …", retry: "Try again" };
