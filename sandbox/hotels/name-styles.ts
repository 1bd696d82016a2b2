import { words } from "../support/lists";

/** In a pattern, * stands for one of the words and @ for the place. */
type NameStyle = { patterns: string[]; words: string[]; street: string };

const style = (patterns: string, names: string, street: string): NameStyle => ({
  patterns: patterns.split(/,\s+/),
  words: words(names),
  street,
});

const ENGLISH = style(
  "The * @, * House @, * Inn @, Hotel * @, * Court @, * Suites @, * Lodge @, The * Arms @",
  `Alder Ashgrove Bellwether Birchmere Bramble Copperleaf Dunmore Elmstead Fernhill Foxglove
   Greywell Harrowby Heron Juniper Kestrel Lanternway Larkspur Marlowe Oakhollow Pennywell
   Quillon Rookwood Thistledown Wrenfield`,
  "# * Street",
);

const STYLES: [countries: string, style: NameStyle][] = [
  [
    "ES MX CR PA CO PE CL AR UY PY BO EC VE GT HN NI SV CU DO PR GQ",
    style(
      "Hotel * @, Casa * @, Posada * @, Hostal * @, Villa * @, Mirador * @, Patio * @, Finca * @",
      `Alba Almendro Azahar Brisa Candela Ceiba Colibri Encina Faro Girasol Jacaranda Lucero
       Madrigal Naranjo Neblina Olivar Paloma Quetzal Romero Sendero Solana Tucan Veleta Zafiro`,
      "Calle * #",
    ),
  ],
  [
    "FR BE LU MC SN CI CM CD CG ML BF NE TG BJ GA MG HT GP MQ RE PF NC",
    style(
      "Hotel * @, Maison * @, Villa * @, Relais * @, Auberge * @, Logis * @, Clos * @, Cour * @",
      `Alouette Amandine Aubepine Bergamote Bruyere Capucine Cerisier Colombe Eglantine Fauvette
       Glycine Hirondelle Jonquille Lavande Marjolaine Mesange Mirabelle Myosotis Noisette
       Pervenche Romarin Sarcelle Tilleul Verveine`,
      "# rue *",
    ),
  ],
  [
    "IT SM VA",
    style(
      `Hotel * @, Albergo * @, Locanda * @, Villa * @, Palazzo * @,
       Corte * @, Casa * @, Dimora * @`,
      `Airone Alloro Aurelia Bellavena Cedrina Cipresso Fiordaliso Gelsomino Ginestra Glicine
       Lanterna Limonaia Lucciola Mandorlo Melograno Mirto Oleandro Pergola Rondine Salvia
       Tramonto Ulivo Usignolo Zagara`,
      "Via * #",
    ),
  ],
  [
    "PT BR AO MZ CV",
    style(
      "Hotel * @, Pousada * @, Casa * @, Solar * @, Quinta * @, Vila * @, Recanto * @, Paco * @",
      `Alecrim Alvorada Amendoeira Andorinha Aroeira Azulejo Buriti Cajueiro Camelia Cotovia
       Figueira Gaivota Giesta Jangada Jasmim Laranjal Luar Maresia Miradouro Oliveira Pitanga
       Sabia Sobreiro Veleiro`,
      "Rua * #",
    ),
  ],
  [
    "DE AT CH LI",
    style(
      `Hotel * @, Haus * @, Gasthof * @, Pension * @, Villa * @,
       Hof * @, Stadthaus * @, Palais * @`,
      `Ahorn Amsel Bergfink Birkenau Eichgrund Eisvogel Enzian Erlenbach Falkenau Fichtenau
       Flieder Goldammer Holunder Kastanie Kranich Lerchenau Lindenau Morgentau Rosenau
       Schwalbe Silberau Tannenau Wacholder Zeisig`,
      "*strasse #",
    ),
  ],
  [
    "JP",
    style(
      "Hotel * @, Ryokan * @, * Inn @, * Stay @, * Terrace @, * House @, * Garden @, The * @",
      `Aoba Asagiri Botan Chidori Fujinami Hagi Hibari Hotaru Kaede Kasumi Kikyo Kohaku Matsukaze
       Minamo Momiji Nagisa Sazanami Shiosai Suzuran Tsubaki Tsukimi Wakaba Yamabuki Yunagi`,
      "# *-dori",
    ),
  ],
  [
    "CN TW HK MO KR VN TH LA KH MM MY ID PH SG",
    style(
      "* Hotel @, * Garden @, * Court @, * House @, The * @, * Pavilion @, * Suites @, * Inn @",
      `Bamboo Camphor Cassia Celadon Cinnabar Egret Frangipani Ginkgo Indigofera Jadewater Kapok
       Lacquer Longan Lychee Magnolia Moongate Mulberry Osmanthus Peony Persimmon Pomelo
       Rattan Silkwind Teakwood`,
      "# * Road",
    ),
  ],
  [
    "IN PK BD NP LK",
    style(
      "Hotel * @, * Residency @, * Niwas @, * Haveli @, The * @, * Mahal @, * Bagh @, * Inn @",
      `Amaltas Ashoka Bulbul Chameli Champa Chandan Chinar Deodar Gulmohar Kadamba Kesar Koyal
       Mahua Malhar Mayur Mogra Neelam Neem Palash Parijat Peepal Saras Sheesham Tulsi`,
      "# * Marg",
    ),
  ],
  [
    "MA DZ TN LY EG SD SA AE QA BH KW OM YE JO LB SY IQ",
    style(
      "Hotel * @, Dar * @, Riad * @, Qasr * @, Beit * @, * Suites @, * Court @, Funduq * @",
      `Amal Anbar Bustan Dalia Fairouz Ghazal Hilal Jawhara Khuzama Layali Lulua Marjan Nakhla
       Narjis Nasim Qamar Rayhan Rimal Sahab Sidra Wardah Yasmin Zaytoun Zumurrud`,
      "# * Street",
    ),
  ],
];

const BY_COUNTRY = new Map(
  STYLES.flatMap(([countries, each]) =>
    words(countries).map((country) => [country, each] as const),
  ),
);

export const nameStyleOf = (country: string): NameStyle => BY_COUNTRY.get(country) ?? ENGLISH;
