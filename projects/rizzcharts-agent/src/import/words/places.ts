// Names that the list of cities lacks.

/** By country: each state's code in GeoNames, and then its names. */
export const states: Record<string, string> = {
  US: 'AL/Alabama, AK/Alaska, AZ/Arizona, AR/Arkansas, CA/California, CO/Colorado, CT/Connecticut, DE/Delaware, DC/District of Columbia, FL/Florida, GA/Georgia, HI/Hawaii, ID/Idaho, IL/Illinois, IN/Indiana, IA/Iowa, KS/Kansas, KY/Kentucky, LA/Louisiana, ME/Maine, MD/Maryland, MA/Massachusetts, MI/Michigan, MN/Minnesota, MS/Mississippi, MO/Missouri, MT/Montana, NE/Nebraska, NV/Nevada, NH/New Hampshire, NJ/New Jersey, NM/New Mexico, NY/New York, NC/North Carolina, ND/North Dakota, OH/Ohio, OK/Oklahoma, OR/Oregon, PA/Pennsylvania, RI/Rhode Island, SC/South Carolina, SD/South Dakota, TN/Tennessee, TX/Texas, UT/Utah, VT/Vermont, VA/Virginia, WA/Washington, WV/West Virginia, WI/Wisconsin, WY/Wyoming',
  CA: '01/AB/Alberta, 02/BC/British Columbia, 03/MB/Manitoba, 04/NB/New Brunswick, 05/NL/Newfoundland and Labrador, 07/NS/Nova Scotia, 08/ON/Ontario, 09/PE/Prince Edward Island, 10/QC/Quebec, 11/SK/Saskatchewan, 12/YT/Yukon, 13/NT/Northwest Territories, 14/NU/Nunavut',
  AU: '01/ACT/Australian Capital Territory, 02/NSW/New South Wales, 03/NT/Northern Territory, 04/QLD/Queensland, 05/SA/South Australia, 06/TAS/Tasmania, 07/VIC/Victoria, 08/WA/Western Australia',
  GB: 'ENG/England, NIR/Northern Ireland, SCT/Scotland, WLS/Wales',
  DE: '01/Baden-Württemberg, 02/Bayern/Bavaria, 03/Bremen, 04/Hamburg, 05/Hessen/Hesse, 06/Niedersachsen/Lower Saxony, 07/Nordrhein-Westfalen/NRW/North Rhine-Westphalia, 08/Rheinland-Pfalz/Rhineland-Palatinate, 09/Saarland, 10/Schleswig-Holstein, 11/Brandenburg, 12/Mecklenburg-Vorpommern, 13/Sachsen/Saxony, 14/Sachsen-Anhalt/Saxony-Anhalt, 15/Thüringen/Thuringia, 16/Berlin',
  JP: '01/愛知/Aichi, 02/秋田/Akita, 03/青森/Aomori, 04/千葉/Chiba, 05/愛媛/Ehime, 06/福井/Fukui, 07/福岡/Fukuoka, 08/福島/Fukushima, 09/岐阜/Gifu, 10/群馬/Gunma, 11/広島/Hiroshima, 12/北海道/Hokkaido, 13/兵庫/Hyogo, 14/茨城/Ibaraki, 15/石川/Ishikawa, 16/岩手/Iwate, 17/香川/Kagawa, 18/鹿児島/Kagoshima, 19/神奈川/Kanagawa, 20/高知/Kochi, 21/熊本/Kumamoto, 22/京都/Kyoto, 23/三重/Mie, 24/宮城/Miyagi, 25/宮崎/Miyazaki, 26/長野/Nagano, 27/長崎/Nagasaki, 28/奈良/Nara, 29/新潟/Niigata, 30/大分/Oita, 31/岡山/Okayama, 32/大阪/Osaka, 33/佐賀/Saga, 34/埼玉/Saitama, 35/滋賀/Shiga, 36/島根/Shimane, 37/静岡/Shizuoka, 38/栃木/Tochigi, 39/徳島/Tokushima, 40/東京/Tokyo, 41/鳥取/Tottori, 42/富山/Toyama, 43/和歌山/Wakayama, 44/山形/Yamagata, 45/山口/Yamaguchi, 46/山梨/Yamanashi, 47/沖縄/Okinawa',
};

export const countryAliases: Record<string, string> = {
  USA: 'US',
  'United States of America': 'US',
  UK: 'GB',
  'Great Britain': 'GB',
  Eire: 'IE',
  RSA: 'ZA',
  UAE: 'AE',
  'Czech Republic': 'CZ',
  Turkey: 'TR',
  'Hong Kong': 'HK',
  Myanmar: 'MM',
};

export const cityAliases: Record<string, string> = {
  'New York': 'New York City',
  NYC: 'New York City',
  Washington: 'Washington, D.C.',
  München: 'Munich',
  Cologne: 'Köln',
  Frankfurt: 'Frankfurt am Main',
  Nuremberg: 'Nürnberg',
  Wien: 'Vienna',
  Naypyitaw: 'Nay Pyi Taw',
  東京: 'Tokyo',
  横浜: 'Yokohama',
  大阪: 'Osaka',
  名古屋: 'Nagoya',
  札幌: 'Sapporo',
  福岡: 'Fukuoka',
  川崎: 'Kawasaki',
  神戸: 'Kobe',
  京都: 'Kyoto',
  さいたま: 'Saitama',
  広島: 'Hiroshima',
  仙台: 'Sendai',
  千葉: 'Chiba',
  那覇: 'Naha',
};
