/** How many options a ChoicePicker creates at a time. */
export const optionsPerPage = 50;
