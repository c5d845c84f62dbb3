(field, value) => {
  field.value = value;
};
