import { defineWords } from "../i18n/words";

export const travelerWords = defineWords({
  en: {
    savedPerson: "Saved person",
    someoneElse: "Someone else",
    remember: "Save to my profile for next time",
    fromProfile: "Where these are left empty, your profile’s are used.",
  },
  es: {
    savedPerson: "Persona guardada",
    someoneElse: "Otra persona",
    remember: "Guardar en mi perfil para la próxima vez",
    fromProfile: "Si los dejas vacíos, se usan los de tu perfil.",
  },
  "zh-Hans": {
    savedPerson: "已保存的旅客",
    someoneElse: "其他人",
    remember: "保存到我的资料，方便下次使用",
    fromProfile: "留空的项目会使用您资料中的设置。",
  },
  "zh-Hant": {
    savedPerson: "已儲存的旅客",
    someoneElse: "其他人",
    remember: "儲存到我的資料，方便下次使用",
    fromProfile: "留空的項目會使用您資料中的設定。",
  },
});
