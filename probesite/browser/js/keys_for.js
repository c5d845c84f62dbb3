// What to type into a date or a time field for it to hold this value, or null for any other field.
(field, value) => {
  if (field.type === "time") return `${value.replaceAll(":", "")}${value < "12" ? "A" : "P"}`;
  if (field.type !== "date") return null;
  const parts = { day: "2-digit", month: "2-digit", year: "numeric", timeZone: "UTC" };
  return new Date(value).toLocaleDateString(undefined, parts).replace(/\D/g, "");
};
