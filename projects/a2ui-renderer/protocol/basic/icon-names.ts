const namesOfV08 = `accountCircle add arrowBack arrowForward attachFile calendarToday call camera
check close delete download edit event error favorite favoriteOff folder help home info locationOn
lock lockOpen mail menu moreVert moreHoriz notificationsOff notifications payment person phone photo
print refresh search send settings share shoppingCart star starHalf starOff upload visibility
visibilityOff warning`;

const namesAddedLater = `fastForward pause play rewind skipNext skipPrevious stop volumeDown
volumeMute volumeOff volumeUp`;

/** The icon names of the v0.8 catalog. */
export const iconNamesOfV08: readonly string[] = /* @__PURE__ */ namesOfV08.split(/\s/);

/** Every icon name of the standard catalog. */
export const iconNames: readonly string[] =
  /* @__PURE__ */ `${namesOfV08} ${namesAddedLater}`.split(/\s/);
