import { defineWords } from "../i18n/words";

export const eventWords = defineWords({
  en: {
    action:
      "{action, select, select_bundle {You chose a package} ask_group_rate {You asked for a group rate} end_handoff {You went back to the assistant} other {You tapped an answer}}",
    field:
      "{field, select, home {home airport} loyalty {frequent flyer number} seat {seat} other {meal}}",
    profileSaved: "Saved to the profile: {fields}",
    profileUsed: "Taken from the profile: {fields}",
    tripCopied: "Copied the request of an earlier trip",
    exceptionRequested: "Asked an admin for an exception to the policy",
    exceptionSettled:
      "Exception {status, select, granted {granted} declined {declined} withdrawn {withdrawn} expired {expired} revoked {revoked} other {lapsed}}",
    bundles: "Showed {count, plural, one {# package} other {# packages}}",
    organiser: "Gave notice of package travel rights",
    groupTalks: "Ended talks with {hotel} on a group rate",
    groupAnswer: "Entered the answer of {hotel} on a group rate",
    refund:
      "Refund of {amount}: {status, select, due {owed} pending {on its way} succeeded {paid} failed {did not succeed} other {no clear answer}}",
    consentToRefund: "Recorded consent to a refund of {amount}",
    cancelling: "Began the cancellation",
    caseClosed:
      "{outcome, select, handed_back {Handed back to the assistant} withdrawn {The request for a person was withdrawn} other {Closed the case}}",
    deskAct:
      "{act, select, claim {Took the case} take_over {Took the case over} release {Put the case back in the queue} message {Wrote a message} search {Searched} propose {Proposed options} look_up {Looked an order up} attach {Attached a locator} undo {Retried an undo} capture {Retried the charge} record {Recorded what a supplier did} refund {Sent a refund} resolve {Resolved the case} hand_back {Handed the conversation back} other {Worked on the case}}",
    agentReply: "A person replied",
    erasedMessage: "You wrote a message, since erased",
  },
  es: {
    action:
      "{action, select, select_bundle {Elegiste un paquete} ask_group_rate {Pediste una tarifa de grupo} end_handoff {Volviste con el asistente} other {Pulsaste una respuesta}}",
    field:
      "{field, select, home {aeropuerto habitual} loyalty {número de viajero frecuente} seat {asiento} other {comida}}",
    profileSaved: "Guardado en el perfil: {fields}",
    profileUsed: "Tomado del perfil: {fields}",
    tripCopied: "Se copió la solicitud de un viaje anterior",
    exceptionRequested: "Se pidió a un administrador una excepción a la política",
    exceptionSettled:
      "Excepción {status, select, granted {concedida} declined {denegada} withdrawn {retirada} expired {vencida} revoked {revocada} other {caducada}}",
    bundles: "{count, plural, one {Se mostró # paquete} other {Se mostraron # paquetes}}",
    organiser: "Se informó de los derechos de viaje combinado",
    groupTalks: "Terminó la negociación de la tarifa de grupo con {hotel}",
    groupAnswer: "Se registró la respuesta de {hotel} sobre la tarifa de grupo",
    refund:
      "Reembolso de {amount}: {status, select, due {pendiente} pending {en camino} succeeded {pagado} failed {no se logró} other {sin respuesta clara}}",
    consentToRefund: "Se registró el consentimiento a un reembolso de {amount}",
    cancelling: "Comenzó la cancelación",
    caseClosed:
      "{outcome, select, handed_back {Devuelto al asistente} withdrawn {Se retiró la petición de una persona} other {Se cerró el caso}}",
    deskAct:
      "{act, select, claim {Tomó el caso} take_over {Asumió el caso} release {Devolvió el caso a la cola} message {Escribió un mensaje} search {Buscó} propose {Propuso opciones} look_up {Consultó una reserva} attach {Adjuntó un localizador} undo {Reintentó deshacer} capture {Reintentó el cobro} record {Registró lo que hizo un proveedor} refund {Envió un reembolso} resolve {Resolvió el caso} hand_back {Devolvió la conversación} other {Trabajó en el caso}}",
    agentReply: "Respondió una persona",
    erasedMessage: "Escribiste un mensaje, ya borrado",
  },
  "zh-Hans": {
    action:
      "{action, select, select_bundle {您选择了一个套餐} ask_group_rate {您询问了团体价} end_handoff {您回到了助手} other {您点选了一个回答}}",
    field: "{field, select, home {常用机场} loyalty {常旅客号} seat {座位} other {餐食}}",
    profileSaved: "已保存到资料：{fields}",
    profileUsed: "取自资料：{fields}",
    tripCopied: "参照了以往行程的要求",
    exceptionRequested: "已向管理员申请政策例外",
    exceptionSettled:
      "例外申请{status, select, granted {已批准} declined {被拒绝} withdrawn {已撤回} expired {已过期} revoked {已撤销} other {已失效}}",
    bundles: "显示了 {count} 个套餐",
    organiser: "已告知套餐旅游的相关权利",
    groupTalks: "与 {hotel} 的团体价洽谈结束",
    groupAnswer: "录入了 {hotel} 对团体价的答复",
    refund:
      "退款 {amount}：{status, select, due {待退} pending {处理中} succeeded {已退还} failed {未成功} other {结果不明}}",
    consentToRefund: "已记录对退款 {amount} 的同意",
    cancelling: "开始取消",
    caseClosed:
      "{outcome, select, handed_back {已交回助手} withdrawn {人工服务请求已撤回} other {工单已关闭}}",
    deskAct:
      "{act, select, claim {受理了工单} take_over {接手了工单} release {将工单放回队列} message {发送了消息} search {进行了搜索} propose {推荐了选项} look_up {查询了订单} attach {补录了订位代号} undo {重试了撤销} capture {重试了扣款} record {记录了供应商的处理} refund {发起了退款} resolve {解决了工单} hand_back {交回了对话} other {处理了工单}}",
    agentReply: "人工已回复",
    erasedMessage: "您发送了一条消息（已删除）",
  },
  "zh-Hant": {
    action:
      "{action, select, select_bundle {您選擇了一個套裝行程} ask_group_rate {您詢問了團體價} end_handoff {您回到了助手} other {您點選了一個回答}}",
    field: "{field, select, home {常用機場} loyalty {常旅客號} seat {座位} other {餐食}}",
    profileSaved: "已儲存到資料：{fields}",
    profileUsed: "取自資料：{fields}",
    tripCopied: "參照了以往行程的要求",
    exceptionRequested: "已向管理員申請政策例外",
    exceptionSettled:
      "例外申請{status, select, granted {已批准} declined {被拒絕} withdrawn {已撤回} expired {已過期} revoked {已撤銷} other {已失效}}",
    bundles: "顯示了 {count} 個套裝行程",
    organiser: "已告知套裝旅遊的相關權利",
    groupTalks: "與 {hotel} 的團體價洽談結束",
    groupAnswer: "錄入了 {hotel} 對團體價的答覆",
    refund:
      "退款 {amount}：{status, select, due {待退} pending {處理中} succeeded {已退還} failed {未成功} other {結果不明}}",
    consentToRefund: "已記錄對退款 {amount} 的同意",
    cancelling: "開始取消",
    caseClosed:
      "{outcome, select, handed_back {已交回助手} withdrawn {人工服務請求已撤回} other {工單已關閉}}",
    deskAct:
      "{act, select, claim {受理了工單} take_over {接手了工單} release {將工單放回佇列} message {傳送了訊息} search {進行了搜尋} propose {推薦了選項} look_up {查詢了訂單} attach {補錄了訂位代號} undo {重試了撤銷} capture {重試了扣款} record {記錄了供應商的處理} refund {發起了退款} resolve {解決了工單} hand_back {交回了對話} other {處理了工單}}",
    agentReply: "人工已回覆",
    erasedMessage: "您傳送了一則訊息（已刪除）",
  },
});
