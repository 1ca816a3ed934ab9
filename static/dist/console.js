var Ua=Object.defineProperty;var Ha=(t,e)=>{for(var s in e)Ua(t,s,{get:e[s],enumerable:!0})};var It=class{constructor(e){this.closeSheet=e,this.sheets=0,this.closedAt=-1e3,this.entry=Bt(),addEventListener("popstate",()=>this.moved())}follow(e){e<this.sheets&&(this.closedAt=performance.now()),e>this.sheets&&this.addEntriesUpTo(e+1),this.sheets=e}addEntriesUpTo(e){history.scrollRestoration="manual";let s=Bt().depth??0;history.replaceState({depth:s},"");for(let n=s+1;n<=e;n++)history.pushState({depth:n},"");this.entry=Bt()}moved(){let[e,s]=[this.entry,Bt()];this.entry=s;let n=s.address===e.address&&s.depth!==void 0&&s.depth<(e.depth??0);this.sheets?(this.closeSheet(),this.follow(this.sheets-1)):n&&performance.now()-this.closedAt>1e3&&history.back()}};function Bt(){return{address:location.href,depth:history.state?.depth}}var zs=new Map;function W(t,e){let s=JSON.stringify(e??null);try{sessionStorage.setItem(t,s),zs.delete(t)}catch{zs.set(t,s)}}function X(t){try{return JSON.parse(zs.get(t)??sessionStorage.getItem(t)??"null")}catch{return null}}var Qs=350,Lt=24,lt="pit-last-press",en="button, a[href], summary, label, input, select, textarea",Mt="textarea, select, input:not([type=checkbox], [type=radio], [type=file])",Dt=null,Xs=!1,ct=null,at=new Map;addEventListener("mousedown",Wa,{capture:!0});addEventListener("click",Va,{capture:!0});addEventListener("keydown",Ga,{capture:!0});async function ut(t){if(!ct)return t;let{source:e,at:s}=ct;for(let[n,o]of at)o<Date.now()&&at.delete(n);at.set(e,Number.POSITIVE_INFINITY),e instanceof Element&&e.setAttribute("aria-busy","true");try{return await t}finally{at.set(e,Date.now()-s>Qs?Date.now()+Qs:0),e instanceof Element&&e.removeAttribute("aria-busy")}}function ja({ctrlKey:t,metaKey:e,altKey:s}){return t||e||s}function Wa(t){if(t.button!==0)return;let[e,s]=[dt(t),wo(t)],{x:n,y:o}=Zs(t.clientX,t.clientY),i=s?.area;Xs=!!(i&&i.left<=n&&n<=i.right&&i.top<=o&&o<=i.bottom),Xs?(W(lt,{at:Ue(t),area:i}),t.stopImmediatePropagation(),e!==Dt?.target&&t.preventDefault()):(Dt=t,W(lt,e.closest(`${Mt}, [data-repeats]`)?null:{at:Ue(t),area:Ja(t)}))}function Va(t){let e=dt(t).closest(en);Xs&&t.detail||e&&bo(e,t)?(t.preventDefault(),t.stopImmediatePropagation()):e&&!e.matches(`${Mt}, [data-repeats]`)&&$o(e,t)}function Ga(t){let{key:e}=t,s=dt(t);Ka(t)?W(lt,null):t.repeat||bo(e,t)||wo(t)?.key===e?(t.stopImmediatePropagation(),(Dt?.defaultPrevented||go(e)&&s.closest(en))&&t.preventDefault()):(Dt=t,W(lt,{at:Ue(t),key:e}),s.matches(Mt)||$o(e,t))}function Ka(t){let{key:e}=t,s=dt(t);return e==="Tab"||ja(t)?!0:s.matches(Mt)?e!=="Escape"&&(e!=="Enter"||s.matches("textarea")):go(e)?s.matches("[data-repeats]"):Array.from(document.querySelectorAll("[data-repeats]")).some(n=>n.getAttribute("aria-keyshortcuts")?.split(" ").includes(e))}function go(t){return t==="Enter"||t===" "}function bo(t,e){return Ue(e)<(at.get(t)??0)}function $o(t,e){ct={source:t,at:Ue(e)},setTimeout(()=>{ct?.source===t&&(ct=null)})}function Ja(t){let e=dt(t).closest(en)?.getBoundingClientRect(),{clientX:s,clientY:n}=t,o=Zs(Math.min(s-Lt,e?.left??s),Math.min(n-Lt,e?.top??n)),i=Zs(Math.max(s+Lt,e?.right??s),Math.max(n+Lt,e?.bottom??n));return{left:o.x,top:o.y,right:i.x,bottom:i.y}}function Zs(t,e){let s=frameElement?.getBoundingClientRect();return{x:t+(s?.left??0),y:e+(s?.top??0)}}function dt({target:t}){return t instanceof Element?t:document.documentElement}function Ue(t){return Date.now()-performance.now()+t.timeStamp}function wo(t){let e=X(lt);return e&&Math.abs(Ue(t)-e.at)<Qs?e:null}var Ft;var tn=!1;addEventListener("mousedown",()=>{tn=!0});addEventListener("keydown",({key:t})=>{t==="Tab"&&(tn=!1,document.documentElement.classList.add("by-keyboard"))});function yo({key:t,target:e}){return t!==" "||!(e instanceof Element)?!1:e.matches("button, summary, [type=checkbox], [type=radio]")?!tn:e.matches("input, select, textarea")}function vo(t,e){let s=document.activeElement,n=!e&&Ft!==void 0,o=ko(n?Ft:s);Ft=e?Ft??s:void 0,t(),!(s===document.body&&!n)&&queueMicrotask(()=>{for(let i of[...o,document.querySelector("main")]){if(!document.activeElement?.matches("body, :disabled"))return;i?.focus({preventScroll:!0})}})}function V(t,e="nearest"){requestAnimationFrame(()=>{let s=document.querySelector(t);s?.focus({preventScroll:!0}),s?.scrollIntoView({block:e})})}function ko(t){return t instanceof HTMLElement?[t,...ko(t.parentElement)]:[]}var K=Object.create(null);K.open="0";K.close="1";K.ping="2";K.pong="3";K.message="4";K.upgrade="5";K.noop="6";var ht=Object.create(null);Object.keys(K).forEach(t=>{ht[K[t]]=t});var ft={type:"error",data:"parser error"};var To=typeof Blob=="function"||typeof Blob<"u"&&Object.prototype.toString.call(Blob)==="[object BlobConstructor]",Ao=typeof ArrayBuffer=="function",So=t=>typeof ArrayBuffer.isView=="function"?ArrayBuffer.isView(t):t&&t.buffer instanceof ArrayBuffer,pt=({type:t,data:e},s,n)=>To&&e instanceof Blob?s?n(e):_o(e,n):Ao&&(e instanceof ArrayBuffer||So(e))?s?n(e):_o(new Blob([e]),n):n(K[t]+(e||"")),_o=(t,e)=>{let s=new FileReader;return s.onload=function(){let n=s.result.split(",")[1];e("b"+(n||""))},s.readAsDataURL(t)};function xo(t){return t instanceof Uint8Array?t:t instanceof ArrayBuffer?new Uint8Array(t):new Uint8Array(t.buffer,t.byteOffset,t.byteLength)}var sn;function Eo(t,e){if(To&&t.data instanceof Blob)return t.data.arrayBuffer().then(xo).then(e);if(Ao&&(t.data instanceof ArrayBuffer||So(t.data)))return e(xo(t.data));pt(t,!1,s=>{sn||(sn=new TextEncoder),e(sn.encode(s))})}var Oo="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",mt=typeof Uint8Array>"u"?[]:new Uint8Array(256);for(let t=0;t<Oo.length;t++)mt[Oo.charCodeAt(t)]=t;var Co=t=>{let e=t.length*.75,s=t.length,n,o=0,i,r,l,c;t[t.length-1]==="="&&(e--,t[t.length-2]==="="&&e--);let d=new ArrayBuffer(e),h=new Uint8Array(d);for(n=0;n<s;n+=4)i=mt[t.charCodeAt(n)],r=mt[t.charCodeAt(n+1)],l=mt[t.charCodeAt(n+2)],c=mt[t.charCodeAt(n+3)],h[o++]=i<<2|r>>4,h[o++]=(r&15)<<4|l>>2,h[o++]=(l&3)<<6|c&63;return d};var Ya=typeof ArrayBuffer=="function",gt=(t,e)=>{if(typeof t!="string")return{type:"message",data:No(t,e)};let s=t.charAt(0);return s==="b"?{type:"message",data:za(t.substring(1),e)}:ht[s]?t.length>1?{type:ht[s],data:t.substring(1)}:{type:ht[s]}:ft},za=(t,e)=>{if(Ya){let s=Co(t);return No(s,e)}else return{base64:!0,data:t}},No=(t,e)=>e==="blob"?t instanceof Blob?t:new Blob([t]):t instanceof ArrayBuffer?t:t.buffer;var Ro="",Po=(t,e)=>{let s=t.length,n=new Array(s),o=0;t.forEach((i,r)=>{pt(i,!1,l=>{n[r]=l,++o===s&&e(n.join(Ro))})})},Bo=(t,e)=>{let s=t.split(Ro),n=[];for(let o=0;o<s.length;o++){let i=gt(s[o],e);if(n.push(i),i.type==="error")break}return n};function Io(){return new TransformStream({transform(t,e){Eo(t,s=>{let n=s.length,o;if(n<126)o=new Uint8Array(1),new DataView(o.buffer).setUint8(0,n);else if(n<65536){o=new Uint8Array(3);let i=new DataView(o.buffer);i.setUint8(0,126),i.setUint16(1,n)}else{o=new Uint8Array(9);let i=new DataView(o.buffer);i.setUint8(0,127),i.setBigUint64(1,BigInt(n))}t.data&&typeof t.data!="string"&&(o[0]|=128),e.enqueue(o),e.enqueue(s)})}})}var nn;function qt(t){return t.reduce((e,s)=>e+s.length,0)}function Ut(t,e){if(t[0].length===e)return t.shift();let s=new Uint8Array(e),n=0;for(let o=0;o<e;o++)s[o]=t[0][n++],n===t[0].length&&(t.shift(),n=0);return t.length&&n<t[0].length&&(t[0]=t[0].slice(n)),s}function Lo(t,e){nn||(nn=new TextDecoder);let s=[],n=0,o=-1,i=!1;return new TransformStream({transform(r,l){for(s.push(r);;){if(n===0){if(qt(s)<1)break;let c=Ut(s,1);i=(c[0]&128)===128,o=c[0]&127,o<126?n=3:o===126?n=1:n=2}else if(n===1){if(qt(s)<2)break;let c=Ut(s,2);o=new DataView(c.buffer,c.byteOffset,c.length).getUint16(0),n=3}else if(n===2){if(qt(s)<8)break;let c=Ut(s,8),d=new DataView(c.buffer,c.byteOffset,c.length),h=d.getUint32(0);if(h>Math.pow(2,21)-1){l.enqueue(ft);break}o=h*Math.pow(2,32)+d.getUint32(4),n=3}else{if(qt(s)<o)break;let c=Ut(s,o);l.enqueue(gt(i?c:nn.decode(c),e)),n=0}if(o===0||o>t){l.enqueue(ft);break}}}})}var on=4;function A(t){if(t)return Qa(t)}function Qa(t){for(var e in A.prototype)t[e]=A.prototype[e];return t}A.prototype.on=A.prototype.addEventListener=function(t,e){return this._callbacks=this._callbacks||{},(this._callbacks["$"+t]=this._callbacks["$"+t]||[]).push(e),this};A.prototype.once=function(t,e){function s(){this.off(t,s),e.apply(this,arguments)}return s.fn=e,this.on(t,s),this};A.prototype.off=A.prototype.removeListener=A.prototype.removeAllListeners=A.prototype.removeEventListener=function(t,e){if(this._callbacks=this._callbacks||{},arguments.length==0)return this._callbacks={},this;var s=this._callbacks["$"+t];if(!s)return this;if(arguments.length==1)return delete this._callbacks["$"+t],this;for(var n,o=0;o<s.length;o++)if(n=s[o],n===e||n.fn===e){s.splice(o,1);break}return s.length===0&&delete this._callbacks["$"+t],this};A.prototype.emit=function(t){this._callbacks=this._callbacks||{};for(var e=new Array(arguments.length-1),s=this._callbacks["$"+t],n=1;n<arguments.length;n++)e[n-1]=arguments[n];if(s){s=s.slice(0);for(var n=0,o=s.length;n<o;++n)s[n].apply(this,e)}return this};A.prototype.emitReserved=A.prototype.emit;A.prototype.listeners=function(t){return this._callbacks=this._callbacks||{},this._callbacks["$"+t]||[]};A.prototype.hasListeners=function(t){return!!this.listeners(t).length};var oe=typeof Promise=="function"&&typeof Promise.resolve=="function"?e=>Promise.resolve().then(e):(e,s)=>s(e,0),D=typeof self<"u"?self:typeof window<"u"?window:Function("return this")(),Do="arraybuffer";function Ht(t,...e){return e.reduce((s,n)=>(t.hasOwnProperty(n)&&(s[n]=t[n]),s),{})}var Xa=D.setTimeout,Za=D.clearTimeout;function ie(t,e){e.useNativeTimers?(t.setTimeoutFn=Xa.bind(D),t.clearTimeoutFn=Za.bind(D)):(t.setTimeoutFn=D.setTimeout.bind(D),t.clearTimeoutFn=D.clearTimeout.bind(D))}function Mo(t){var e;return typeof t=="string"?ec(t):Math.ceil(((e=t.byteLength)!==null&&e!==void 0?e:t.size)/3)*4}function ec(t){let e=0,s=0;for(let n=0,o=t.length;n<o;n++)e=t.charCodeAt(n),e<128?s+=1:e<2048?s+=2:e<55296||e>=57344?s+=3:(n++,s+=4);return s}function jt(){return Date.now().toString(36).substring(3)+Math.random().toString(36).substring(2,5)}function Fo(t){let e="";for(let s in t)t.hasOwnProperty(s)&&(e.length&&(e+="&"),e+=encodeURIComponent(s)+"="+encodeURIComponent(t[s]));return e}function qo(t){let e={},s=t.split("&");for(let n=0,o=s.length;n<o;n++){let i=s[n].split("=");e[decodeURIComponent(i[0])]=decodeURIComponent(i.slice(1).join("="))}return e}var Wt=class extends Error{constructor(e,s,n){super(e),this.description=s,this.context=n,this.type="TransportError"}},re=class extends A{constructor(e){super(),this.writable=!1,ie(this,e),this.opts=e,this.query=e.query,this.socket=e.socket,this.supportsBinary=!e.forceBase64}onError(e,s,n){return super.emitReserved("error",new Wt(e,s,n)),this}open(){return this.readyState="opening",this.doOpen(),this}close(){return(this.readyState==="opening"||this.readyState==="open")&&(this.doClose(),this.onClose()),this}send(e){this.readyState==="open"&&this.write(e)}onOpen(){this.readyState="open",this.writable=!0,super.emitReserved("open")}onData(e){let s=gt(e,this.socket.binaryType);this.onPacket(s)}onPacket(e){super.emitReserved("packet",e)}onClose(e){this.readyState="closed",super.emitReserved("close",e)}pause(e){}createUri(e,s={}){return e+"://"+this._hostname()+this._port()+this.opts.path+this._query(s)}_hostname(){let e=this.opts.hostname;return e.indexOf(":")===-1?e:"["+e+"]"}_port(){return this.opts.port&&(this.opts.secure&&Number(this.opts.port)!==443||!this.opts.secure&&Number(this.opts.port)!==80)?":"+this.opts.port:""}_query(e){let s=Fo(e);return s.length?"?"+s:""}};var bt=class extends re{constructor(){super(...arguments),this._polling=!1}get name(){return"polling"}doOpen(){this._poll()}pause(e){this.readyState="pausing";let s=()=>{this.readyState="paused",e()};if(this._polling||!this.writable){let n=0;this._polling&&(n++,this.once("pollComplete",function(){--n||s()})),this.writable||(n++,this.once("drain",function(){--n||s()}))}else s()}_poll(){this._polling=!0,this.doPoll(),this.emitReserved("poll")}onData(e){let s=n=>{if(this.readyState==="opening"&&n.type==="open"&&this.onOpen(),n.type==="close")return this.onClose({description:"transport closed by the server"}),!1;this.onPacket(n)};Bo(e,this.socket.binaryType).forEach(s),this.readyState!=="closed"&&(this._polling=!1,this.emitReserved("pollComplete"),this.readyState==="open"&&this._poll())}doClose(){this.readyState==="open"&&this.write([{type:"close"}])}write(e){this.writable=!1,Po(e,s=>{this.doWrite(s,()=>{this.writable=!0,this.emitReserved("drain")})})}uri(){let e=this.opts.secure?"https":"http",s=this.query||{};return this.opts.timestampRequests!==!1&&(s[this.opts.timestampParam]=jt()),!this.supportsBinary&&!s.sid&&(s.b64=1),this.createUri(e,s)}};var Uo=!1;try{Uo=typeof XMLHttpRequest<"u"&&"withCredentials"in new XMLHttpRequest}catch{}var Ho=Uo;function tc(){}var rn=class extends bt{constructor(e){if(super(e),typeof location<"u"){let s=location.protocol==="https:",n=location.port;n||(n=s?"443":"80"),this.xd=typeof location<"u"&&e.hostname!==location.hostname||n!==e.port}}doWrite(e,s){let n=this.request({method:"POST",data:e});n.on("success",s),n.on("error",(o,i)=>{this.onError("xhr post error",o,i)})}doPoll(){let e=this.request();e.on("data",this.onData.bind(this)),e.on("error",(s,n)=>{this.onError("xhr poll error",s,n)}),this.pollXhr=e}},fe=class t extends A{constructor(e,s,n){super(),this.createRequest=e,ie(this,n),this._opts=n,this._method=n.method||"GET",this._uri=s,this._data=n.data!==void 0?n.data:null,this._create()}_create(){var e;let s=Ht(this._opts,"agent","pfx","key","passphrase","cert","ca","ciphers","rejectUnauthorized","autoUnref");s.xdomain=!!this._opts.xd;let n=this._xhr=this.createRequest(s);try{n.open(this._method,this._uri,!0);try{if(this._opts.extraHeaders){n.setDisableHeaderCheck&&n.setDisableHeaderCheck(!0);for(let o in this._opts.extraHeaders)this._opts.extraHeaders.hasOwnProperty(o)&&n.setRequestHeader(o,this._opts.extraHeaders[o])}}catch{}if(this._method==="POST")try{n.setRequestHeader("Content-type","text/plain;charset=UTF-8")}catch{}try{n.setRequestHeader("Accept","*/*")}catch{}(e=this._opts.cookieJar)===null||e===void 0||e.addCookies(n),"withCredentials"in n&&(n.withCredentials=this._opts.withCredentials),this._opts.requestTimeout&&(n.timeout=this._opts.requestTimeout),n.onreadystatechange=()=>{var o;n.readyState===3&&((o=this._opts.cookieJar)===null||o===void 0||o.parseCookies(n.getResponseHeader("set-cookie"))),n.readyState===4&&(n.status===200||n.status===1223?this._onLoad():this.setTimeoutFn(()=>{this._onError(typeof n.status=="number"?n.status:0)},0))},n.send(this._data)}catch(o){this.setTimeoutFn(()=>{this._onError(o)},0);return}typeof document<"u"&&(this._index=t.requestsCount++,t.requests[this._index]=this)}_onError(e){this.emitReserved("error",e,this._xhr),this._cleanup(!0)}_cleanup(e){if(!(typeof this._xhr>"u"||this._xhr===null)){if(this._xhr.onreadystatechange=tc,e)try{this._xhr.abort()}catch{}typeof document<"u"&&delete t.requests[this._index],this._xhr=null}}_onLoad(){let e=this._xhr.responseText;e!==null&&(this.emitReserved("data",e),this.emitReserved("success"),this._cleanup())}abort(){this._cleanup()}};fe.requestsCount=0;fe.requests={};if(typeof document<"u"){if(typeof attachEvent=="function")attachEvent("onunload",jo);else if(typeof addEventListener=="function"){let t="onpagehide"in D?"pagehide":"unload";addEventListener(t,jo,!1)}}function jo(){for(let t in fe.requests)fe.requests.hasOwnProperty(t)&&fe.requests[t].abort()}var sc=(function(){let t=Wo({xdomain:!1});return t&&t.responseType!==null})(),pe=class extends rn{constructor(e){super(e);let s=e&&e.forceBase64;this.supportsBinary=sc&&!s}request(e={}){return Object.assign(e,{xd:this.xd},this.opts),new fe(Wo,this.uri(),e)}};function Wo(t){let e=t.xdomain;try{if(typeof XMLHttpRequest<"u"&&(!e||Ho))return new XMLHttpRequest}catch{}if(!e)try{return new D[["Active"].concat("Object").join("X")]("Microsoft.XMLHTTP")}catch{}}var Vo=typeof navigator<"u"&&typeof navigator.product=="string"&&navigator.product.toLowerCase()==="reactnative",cn=class extends re{get name(){return"websocket"}doOpen(){let e=this.uri(),s=this.opts.protocols,n=Vo?{}:Ht(this.opts,"agent","perMessageDeflate","pfx","key","passphrase","cert","ca","ciphers","rejectUnauthorized","localAddress","protocolVersion","origin","maxPayload","family","checkServerIdentity");this.opts.extraHeaders&&(n.headers=Object.assign({},this.opts.extraHeaders));try{this.ws=this.createSocket(e,s,n)}catch(o){return this.emitReserved("error",o)}this.ws.binaryType=this.socket.binaryType,this.addEventListeners()}addEventListeners(){this.ws.onopen=()=>{this.opts.autoUnref&&this.ws._socket.unref(),this.onOpen()},this.ws.onclose=e=>this.onClose({description:"websocket connection closed",context:e}),this.ws.onmessage=e=>this.onData(e.data),this.ws.onerror=e=>this.onError("websocket error",e)}write(e){this.writable=!1;for(let s=0;s<e.length;s++){let n=e[s],o=s===e.length-1;pt(n,this.supportsBinary,i=>{try{this.doWrite(n,i)}catch{}o&&oe(()=>{this.writable=!0,this.emitReserved("drain")},this.setTimeoutFn)})}}doClose(){typeof this.ws<"u"&&(this.ws.onerror=()=>{},this.ws.close(),this.ws=null)}uri(){let e=this.opts.secure?"wss":"ws",s=this.query||{};return this.opts.timestampRequests&&(s[this.opts.timestampParam]=jt()),this.supportsBinary||(s.b64=1),this.createUri(e,s)}},an=D.WebSocket||D.MozWebSocket,me=class extends cn{createSocket(e,s,n){return Vo?new an(e,s,n):s?new an(e,s):new an(e)}doWrite(e,s){this.ws.send(s)}};var He=class extends re{get name(){return"webtransport"}doOpen(){try{this._transport=new WebTransport(this.createUri("https"),this.opts.transportOptions[this.name])}catch(e){return this.emitReserved("error",e)}this._transport.closed.then(()=>{this.onClose()}).catch(e=>{this.onError("webtransport error",e)}),this._transport.ready.then(()=>{this._transport.createBidirectionalStream().then(e=>{let s=Lo(Number.MAX_SAFE_INTEGER,this.socket.binaryType),n=e.readable.pipeThrough(s).getReader(),o=Io();o.readable.pipeTo(e.writable),this._writer=o.writable.getWriter();let i=()=>{n.read().then(({done:l,value:c})=>{l||(this.onPacket(c),i())}).catch(l=>{})};i();let r={type:"open"};this.query.sid&&(r.data=`{"sid":"${this.query.sid}"}`),this._writer.write(r).then(()=>this.onOpen())})})}write(e){this.writable=!1;for(let s=0;s<e.length;s++){let n=e[s],o=s===e.length-1;this._writer.write(n).then(()=>{o&&oe(()=>{this.writable=!0,this.emitReserved("drain")},this.setTimeoutFn)})}}doClose(){var e;(e=this._transport)===null||e===void 0||e.close()}};var ln={websocket:me,webtransport:He,polling:pe};var nc=/^(?:(?![^:@\/?#]+:[^:@\/]*@)(http|https|ws|wss):\/\/)?((?:(([^:@\/?#]*)(?::([^:@\/?#]*))?)?@)?((?:[a-f0-9]{0,4}:){2,7}[a-f0-9]{0,4}|[^:\/?#]*)(?::(\d*))?)(((\/(?:[^?#](?![^?#\/]*\.[^?#\/.]+(?:[?#]|$)))*\/?)?([^?#\/]*))(?:\?([^#]*))?(?:#(.*))?)/,oc=["source","protocol","authority","userInfo","user","password","host","port","relative","path","directory","file","query","anchor"];function je(t){if(t.length>8e3)throw"URI too long";let e=t,s=t.indexOf("["),n=t.indexOf("]");s!=-1&&n!=-1&&(t=t.substring(0,s)+t.substring(s,n).replace(/:/g,";")+t.substring(n,t.length));let o=nc.exec(t||""),i={},r=14;for(;r--;)i[oc[r]]=o[r]||"";return s!=-1&&n!=-1&&(i.source=e,i.host=i.host.substring(1,i.host.length-1).replace(/;/g,":"),i.authority=i.authority.replace("[","").replace("]","").replace(/;/g,":"),i.ipv6uri=!0),i.pathNames=ic(i,i.path),i.queryKey=rc(i,i.query),i}function ic(t,e){let s=/\/{2,9}/g,n=e.replace(s,"/").split("/");return(e.slice(0,1)=="/"||e.length===0)&&n.splice(0,1),e.slice(-1)=="/"&&n.splice(n.length-1,1),n}function rc(t,e){let s={};return e.replace(/(?:^|&)([^&=]*)=?([^&]*)/g,function(n,o,i){o&&(s[o]=i)}),s}var un=typeof addEventListener=="function"&&typeof removeEventListener=="function",Vt=[],ac=2147483647;un&&addEventListener("offline",()=>{Vt.forEach(t=>t())},!1);var ke=class t extends A{constructor(e,s={}){var n,o;if(super(),this.binaryType=Do,this.writeBuffer=[],this._prevBufferLen=0,this._upgrades=[],this._pingInterval=-1,this._pingTimeout=-1,this._maxPayload=-1,this._pingTimeoutTime=1/0,e&&typeof e=="object"&&(s=e,e=null),e){let i=je(e);s.hostname=i.host,s.secure=i.protocol==="https"||i.protocol==="wss",s.port=i.port,i.query&&(s.query=i.query)}else s.host&&(s.hostname=je(s.host).host);if(ie(this,s),this.secure=s.secure!=null?s.secure:typeof location<"u"&&location.protocol==="https:",s.hostname&&!s.port&&(s.port=this.secure?"443":"80"),this.hostname=s.hostname||(typeof location<"u"?location.hostname:"localhost"),this.port=s.port||(typeof location<"u"&&location.port?location.port:this.secure?"443":"80"),s.transportImplementations&&s.transports)throw new Error("specifying both 'transportImplementations' and 'transports' options is not supported");s.transportImplementations||!((n=s.transports)===null||n===void 0)&&n.length&&typeof s.transports[0]=="function"?(this.transports=[],this._transportsByName=Object.create(null),((o=s.transportImplementations)!==null&&o!==void 0?o:s.transports).forEach(i=>{let r=i.prototype.name;this.transports.push(r),this._transportsByName[r]=i})):(this.transports=s.transports?[...s.transports]:["polling","websocket","webtransport"],this._transportsByName=ln),this.opts=Object.assign({path:"/engine.io",agent:!1,withCredentials:!1,upgrade:!0,timestampParam:"t",rememberUpgrade:!1,addTrailingSlash:!0,rejectUnauthorized:!0,perMessageDeflate:{threshold:1024},transportOptions:{},closeOnBeforeunload:!1},s),this.opts.path=this.opts.path.replace(/\/$/,"")+(this.opts.addTrailingSlash?"/":""),typeof this.opts.query=="string"&&(this.opts.query=qo(this.opts.query)),un&&(this.opts.closeOnBeforeunload&&(this._beforeunloadEventListener=()=>{this.transport&&(this.transport.removeAllListeners(),this.transport.close())},addEventListener("beforeunload",this._beforeunloadEventListener,!1)),this.hostname!=="localhost"&&(this._offlineEventListener=()=>{this._onClose("transport close",{description:"network connection lost"})},Vt.push(this._offlineEventListener))),this.opts.withCredentials&&(this._cookieJar=void 0),this._open()}createTransport(e){let s=Object.assign({},this.opts.query);s.EIO=on,s.transport=e,this.id&&(s.sid=this.id);let n=Object.assign({},this.opts,{query:s,socket:this,hostname:this.hostname,secure:this.secure,port:this.port},this.opts.transportOptions[e]);return new this._transportsByName[e](n)}_open(){if(this.transports.length===0){this.setTimeoutFn(()=>{this.emitReserved("error","No transports available")},0);return}let e=this.opts.rememberUpgrade&&t.priorWebsocketSuccess&&this.transports.indexOf("websocket")!==-1?"websocket":this.transports[0];this.readyState="opening";let s=this.createTransport(e);s.open(),this.setTransport(s)}setTransport(e){this.transport&&this.transport.removeAllListeners(),this.transport=e,e.on("drain",this._onDrain.bind(this)).on("packet",this._onPacket.bind(this)).on("error",this._onError.bind(this)).on("close",s=>this._onClose("transport close",s))}_probe(e){let s=this.createTransport(e),n=!1;t.priorWebsocketSuccess=!1;let o=()=>{n||(s.send([{type:"ping",data:"probe"}]),s.once("packet",f=>{if(!n)if(f.type==="pong"&&f.data==="probe"){if(this.upgrading=!0,this.emitReserved("upgrading",s),!s)return;t.priorWebsocketSuccess=s.name==="websocket",this.transport.pause(()=>{n||this.readyState!=="closed"&&(h(),this.setTransport(s),s.send([{type:"upgrade"}]),this.upgrading=!1,this.emitReserved("upgrade",s),s=null,this.flush())})}else{let m=new Error("probe error");m.transport=s.name,i(),this.emitReserved("upgradeError",m)}}))};function i(){n||(n=!0,h(),s.close(),s=null)}let r=f=>{let m=new Error("probe error: "+f);m.transport=s.name,i(),this.emitReserved("upgradeError",m)};function l(){r("transport closed")}function c(){r("socket closed")}function d(f){s&&f.name!==s.name&&i()}let h=()=>{s.removeListener("open",o),s.removeListener("error",r),s.removeListener("close",l),this.off("close",c),this.off("upgrading",d)};s.once("open",o),s.once("error",r),s.once("close",l),this.once("close",c),this.once("upgrading",d),this._upgrades.indexOf("webtransport")!==-1&&e!=="webtransport"?this.setTimeoutFn(()=>{n||s.open()},200):s.open()}onOpen(){if(this.readyState==="closing"&&this.writeBuffer.length===0)return this._doClose();if(this.readyState="open",t.priorWebsocketSuccess=this.transport.name==="websocket",this.emitReserved("open"),this.flush(),this.readyState==="open"&&this.opts.upgrade)for(let e=0;e<this._upgrades.length;e++)this._probe(this._upgrades[e])}_onPacket(e){if(this.readyState==="opening"||this.readyState==="open"||this.readyState==="closing")switch(this.emitReserved("packet",e),this.emitReserved("heartbeat"),e.type){case"open":this.onHandshake(JSON.parse(e.data));break;case"ping":this._sendPacket("pong"),this.emitReserved("ping"),this.emitReserved("pong"),this._resetPingTimeout();break;case"error":let s=new Error("server error");s.code=e.data,this._onError(s);break;case"message":this.emitReserved("data",e.data),this.emitReserved("message",e.data);break}}onHandshake(e){this.emitReserved("handshake",e),this.id=e.sid,this.transport.query.sid=e.sid,this._upgrades=this._filterUpgrades(e.upgrades),this._pingInterval=e.pingInterval,this._pingTimeout=e.pingTimeout,this._maxPayload=e.maxPayload,this.onOpen(),this.readyState!=="closed"&&this._resetPingTimeout()}_resetPingTimeout(){this.clearTimeoutFn(this._pingTimeoutTimer);let e=Math.min(this._pingInterval+this._pingTimeout,ac);this._pingTimeoutTime=Date.now()+e,this._pingTimeoutTimer=this.setTimeoutFn(()=>{this._onClose("ping timeout")},e),this.opts.autoUnref&&this._pingTimeoutTimer.unref()}_onDrain(){this.writeBuffer.splice(0,this._prevBufferLen),this._prevBufferLen=0,this.writeBuffer.length===0?this.emitReserved("drain"):this.flush()}flush(){if(this.readyState!=="closed"&&this.transport.writable&&!this.upgrading&&this.writeBuffer.length){let e=this._getWritablePackets();this.transport.send(e),this._prevBufferLen=e.length,this.emitReserved("flush")}}_getWritablePackets(){if(!(this._maxPayload&&this.transport.name==="polling"&&this.writeBuffer.length>1))return this.writeBuffer;let s=1;for(let n=0;n<this.writeBuffer.length;n++){let o=this.writeBuffer[n].data;if(o&&(s+=Mo(o)),n>0&&s>this._maxPayload)return this.writeBuffer.slice(0,n);s+=2}return this.writeBuffer}_hasPingExpired(){if(!this._pingTimeoutTime)return!0;let e=Date.now()>this._pingTimeoutTime;return e&&(this._pingTimeoutTime=0,oe(()=>{this._onClose("ping timeout")},this.setTimeoutFn)),e}write(e,s,n){return this._sendPacket("message",e,s,n),this}send(e,s,n){return this._sendPacket("message",e,s,n),this}_sendPacket(e,s,n,o){if(typeof s=="function"&&(o=s,s=void 0),typeof n=="function"&&(o=n,n={}),this.readyState==="closing"||this.readyState==="closed")return;n=n||{},n.compress=n.compress!==!1;let i={type:e,data:s,options:n};this.emitReserved("packetCreate",i),this.writeBuffer.push(i),o&&this.once("flush",o),this.flush()}close(){let e=()=>{this.off("upgrade",e),this.off("upgradeError",e),this._doClose()},s=()=>{this.once("upgrade",e),this.once("upgradeError",e)};if(this.readyState==="opening"||this.readyState==="open"){let n=this.readyState==="opening";this.readyState="closing",this.writeBuffer.length?this.once("drain",()=>{this.upgrading?s():this._doClose()}):this.upgrading?s():n||this._doClose()}return this}_doClose(){this._onClose("forced close")}_onError(e){if(t.priorWebsocketSuccess=!1,this.readyState==="closing")return this._doClose();if(this.opts.tryAllTransports&&this.transports.length>1&&this.readyState==="opening")return this.transports.shift(),this._open();this.emitReserved("error",e),this._onClose("transport error",e)}_onClose(e,s){if(this.readyState==="opening"||this.readyState==="open"||this.readyState==="closing"){if(this.clearTimeoutFn(this._pingTimeoutTimer),this.transport.removeAllListeners("close"),this.transport.close(),this.transport.removeAllListeners(),un&&(this._beforeunloadEventListener&&removeEventListener("beforeunload",this._beforeunloadEventListener,!1),this._offlineEventListener)){let n=Vt.indexOf(this._offlineEventListener);n!==-1&&Vt.splice(n,1)}this.readyState="closed",this.id=null,this.emitReserved("close",e,s),this.writeBuffer=[],this._prevBufferLen=0}}_filterUpgrades(e){let s=[];for(let n=0;n<e.length;n++)~this.transports.indexOf(e[n])&&s.push(e[n]);return s}};ke.protocol=on;var Ch=ke.protocol;function Go(t,e="",s){let n=t;s=s||typeof location<"u"&&location,t==null&&(t=s.protocol+"//"+s.host),typeof t=="string"&&(t.charAt(0)==="/"&&(t.charAt(1)==="/"?t=s.protocol+t:t=s.host+t),/^(https?|wss?):\/\//.test(t)||(typeof s<"u"?t=s.protocol+"//"+t:t="https://"+t),n=je(t)),n.port||(/^(http|ws)$/.test(n.protocol)?n.port="80":/^(http|ws)s$/.test(n.protocol)&&(n.port="443")),n.path=n.path||"/";let i=n.host.indexOf(":")!==-1?"["+n.host+"]":n.host;return n.id=n.protocol+"://"+i+":"+n.port+e,n.href=n.protocol+"://"+i+(s&&s.port===n.port?"":":"+n.port),n}var mn={};Ha(mn,{Decoder:()=>fn,Encoder:()=>hn,PacketType:()=>y,isPacketValid:()=>bc,protocol:()=>Qo});var y;(function(t){t[t.CONNECT=0]="CONNECT",t[t.DISCONNECT=1]="DISCONNECT",t[t.EVENT=2]="EVENT",t[t.ACK=3]="ACK",t[t.CONNECT_ERROR=4]="CONNECT_ERROR",t[t.BINARY_EVENT=5]="BINARY_EVENT",t[t.BINARY_ACK=6]="BINARY_ACK"})(y||(y={}));var lc=typeof ArrayBuffer=="function",uc=t=>typeof ArrayBuffer.isView=="function"?ArrayBuffer.isView(t):t.buffer instanceof ArrayBuffer,Ko=Object.prototype.toString,dc=typeof Blob=="function"||typeof Blob<"u"&&Ko.call(Blob)==="[object BlobConstructor]",hc=typeof File=="function"||typeof File<"u"&&Ko.call(File)==="[object FileConstructor]";function wt(t){return lc&&(t instanceof ArrayBuffer||uc(t))||dc&&t instanceof Blob||hc&&t instanceof File}function $t(t,e){if(!t||typeof t!="object")return!1;if(Array.isArray(t)){for(let s=0,n=t.length;s<n;s++)if($t(t[s]))return!0;return!1}if(wt(t))return!0;if(t.toJSON&&typeof t.toJSON=="function"&&!e)return $t(t.toJSON(),!0);for(let s in t)if(Object.prototype.hasOwnProperty.call(t,s)&&$t(t[s]))return!0;return!1}function Jo(t){let e=[],s=t.data,n=t;return n.data=Gt(s,e),n.attachments=e.length,{packet:n,buffers:e}}function Gt(t,e,s){if(!t)return t;if(wt(t)){let n={_placeholder:!0,num:e.length};return e.push(t),n}else if(Array.isArray(t)){let n=new Array(t.length);for(let o=0;o<t.length;o++)n[o]=Gt(t[o],e);return n}else if(typeof t=="object"&&!(t instanceof Date)){if(t.toJSON&&typeof t.toJSON=="function"&&!s)return Gt(t.toJSON(),e,!0);let n={};for(let o in t)Object.prototype.hasOwnProperty.call(t,o)&&(n[o]=Gt(t[o],e));return n}return t}function Yo(t,e,s){return t.data=dn(t.data,e,0,s),delete t.attachments,t}function dn(t,e,s,n){if(!t)return t;if(s>n)throw new Error("Maximum nesting depth exceeded");if(t&&t._placeholder===!0){if(Number.isInteger(t.num)&&t.num>=0&&t.num<e.length)return e[t.num];throw new Error("illegal attachments")}else if(Array.isArray(t))for(let o=0;o<t.length;o++)t[o]=dn(t[o],e,s+1,n);else if(typeof t=="object")for(let o in t)Object.prototype.hasOwnProperty.call(t,o)&&(t[o]=dn(t[o],e,s+1,n));return t}var Kt=100,fc=100,zo=["connect","connect_error","disconnect","disconnecting","newListener","removeListener"],Qo=5;var hn=class{constructor(e){this.replacer=e}encode(e){return(e.type===y.EVENT||e.type===y.ACK)&&$t(e)?this.encodeAsBinary({type:e.type===y.EVENT?y.BINARY_EVENT:y.BINARY_ACK,nsp:e.nsp,data:e.data,id:e.id}):[this.encodeAsString(e)]}encodeAsString(e){let s=""+e.type;return(e.type===y.BINARY_EVENT||e.type===y.BINARY_ACK)&&(s+=e.attachments+"-"),e.nsp&&e.nsp!=="/"&&(s+=e.nsp+","),e.id!=null&&(s+=e.id),e.data!=null&&(s+=JSON.stringify(e.data,this.replacer)),s}encodeAsBinary(e){let s=Jo(e),n=this.encodeAsString(s.packet),o=s.buffers;return o.unshift(n),o}},fn=class t extends A{constructor(e){super(),this.reconstructor=null,this.opts=Object.assign({reviver:void 0,maxAttachments:10,maxPayloadElements:Kt,maxBinaryDepth:fc},typeof e=="function"?{reviver:e}:e)}add(e){let s;if(typeof e=="string"){if(this.reconstructor)throw new Error("got plaintext data when reconstructing a packet");s=this.decodeString(e);let n=s.type===y.BINARY_EVENT;n||s.type===y.BINARY_ACK?(s.type=n?y.EVENT:y.ACK,this.reconstructor=new pn(s,this.opts)):super.emitReserved("decoded",s)}else if(wt(e)||e.base64)if(this.reconstructor)s=this.reconstructor.takeBinaryData(e),s&&(this.reconstructor=null,super.emitReserved("decoded",s));else throw new Error("got binary data when not reconstructing a packet");else throw new Error("Unknown type: "+e)}decodeString(e){let s=0,n={type:Number(e.charAt(0))};if(y[n.type]===void 0)throw new Error("unknown packet type "+n.type);if(n.type===y.BINARY_EVENT||n.type===y.BINARY_ACK){let i=s+1;for(;e.charAt(++s)!=="-"&&s!=e.length;);let r=e.substring(i,s);if(r!=Number(r)||e.charAt(s)!=="-")throw new Error("Illegal attachments");let l=Number(r);if(!Xo(l)||l<1)throw new Error("Illegal attachments");if(l>this.opts.maxAttachments)throw new Error("too many attachments");n.attachments=l}if(e.charAt(s+1)==="/"){let i=s+1;for(;++s&&!(e.charAt(s)===","||s===e.length););n.nsp=e.substring(i,s)}else n.nsp="/";let o=e.charAt(s+1);if(o!==""&&Number(o)==o){let i=s+1;for(;++s;){let r=e.charAt(s);if(r==null||Number(r)!=r){--s;break}if(s===e.length)break}n.id=Number(e.substring(i,s+1))}if(++s<e.length&&(n.data=this.tryParse(e.substring(s))),!t.isPayloadValid(n.type,n.data,this.opts.maxPayloadElements))throw new Error("invalid payload");return n}tryParse(e){try{return JSON.parse(e,this.opts.reviver)}catch{return}}static isPayloadValid(e,s,n=Kt){switch(e){case y.CONNECT:return s===void 0||Jt(s);case y.DISCONNECT:return s===void 0;case y.CONNECT_ERROR:return typeof s=="string"||Jt(s);case y.EVENT:case y.BINARY_EVENT:return Array.isArray(s)&&(typeof s[0]=="number"||typeof s[0]=="string"&&zo.indexOf(s[0])===-1)&&s.length<=n;case y.ACK:case y.BINARY_ACK:return Array.isArray(s)&&s.length<=n}}destroy(){this.reconstructor&&(this.reconstructor.finishedReconstruction(),this.reconstructor=null)}},pn=class{constructor(e,s){this.buffers=[],this.reconPack=e,this.opts=s}takeBinaryData(e){if(this.buffers.push(e),this.buffers.length===this.reconPack.attachments){let s=Yo(this.reconPack,this.buffers,this.opts.maxBinaryDepth);return this.finishedReconstruction(),s}return null}finishedReconstruction(){this.reconPack=null,this.buffers=[]}};function pc(t){return typeof t=="string"}var Xo=Number.isInteger||function(t){return typeof t=="number"&&isFinite(t)&&Math.floor(t)===t};function mc(t){return t===void 0||Xo(t)}function Jt(t){return Object.prototype.toString.call(t)==="[object Object]"}function gc(t,e){switch(t){case y.CONNECT:return e===void 0||Jt(e);case y.DISCONNECT:return e===void 0;case y.EVENT:return Array.isArray(e)&&(typeof e[0]=="number"||typeof e[0]=="string"&&zo.indexOf(e[0])===-1)&&e.length<=Kt;case y.ACK:return Array.isArray(e)&&e.length<=Kt;case y.CONNECT_ERROR:return typeof e=="string"||Jt(e);default:return!1}}function bc(t){return pc(t.nsp)&&mc(t.id)&&gc(t.type,t.data)}function H(t,e,s){return t.on(e,s),function(){t.off(e,s)}}var $c=Object.freeze({connect:1,connect_error:1,disconnect:1,disconnecting:1,newListener:1,removeListener:1}),We=class extends A{constructor(e,s,n){super(),this.connected=!1,this.recovered=!1,this.receiveBuffer=[],this.sendBuffer=[],this._queue=[],this._queueSeq=0,this.ids=0,this.acks={},this.flags={},this.io=e,this.nsp=s,n&&n.auth&&(this.auth=n.auth),this._opts=Object.assign({},n),this.io._autoConnect&&this.open()}get disconnected(){return!this.connected}subEvents(){if(this.subs)return;let e=this.io;this.subs=[H(e,"open",this.onopen.bind(this)),H(e,"packet",this.onpacket.bind(this)),H(e,"error",this.onerror.bind(this)),H(e,"close",this.onclose.bind(this))]}get active(){return!!this.subs}connect(){return this.connected?this:(this.subEvents(),this.io._reconnecting||this.io.open(),this.io._readyState==="open"&&this.onopen(),this)}open(){return this.connect()}send(...e){return e.unshift("message"),this.emit.apply(this,e),this}emit(e,...s){var n,o,i;if($c.hasOwnProperty(e))throw new Error('"'+e.toString()+'" is a reserved event name');if(s.unshift(e),this._opts.retries&&!this.flags.fromQueue&&!this.flags.volatile)return this._addToQueue(s),this;let r={type:y.EVENT,data:s};if(r.options={},r.options.compress=this.flags.compress!==!1,typeof s[s.length-1]=="function"){let h=this.ids++,f=s.pop();this._registerAckCallback(h,f),r.id=h}let l=(o=(n=this.io.engine)===null||n===void 0?void 0:n.transport)===null||o===void 0?void 0:o.writable,c=this.connected&&!(!((i=this.io.engine)===null||i===void 0)&&i._hasPingExpired());return this.flags.volatile&&!l||(c?(this.notifyOutgoingListeners(r),this.packet(r)):this.sendBuffer.push(r)),this.flags={},this}_registerAckCallback(e,s){var n;let o=(n=this.flags.timeout)!==null&&n!==void 0?n:this._opts.ackTimeout;if(o===void 0){this.acks[e]=s;return}let i=this.io.setTimeoutFn(()=>{delete this.acks[e];for(let l=0;l<this.sendBuffer.length;l++)this.sendBuffer[l].id===e&&this.sendBuffer.splice(l,1);s.call(this,new Error("operation has timed out"))},o),r=(...l)=>{this.io.clearTimeoutFn(i),s.apply(this,l)};r.withError=!0,this.acks[e]=r}emitWithAck(e,...s){return new Promise((n,o)=>{let i=(r,l)=>r?o(r):n(l);i.withError=!0,s.push(i),this.emit(e,...s)})}_addToQueue(e){let s;typeof e[e.length-1]=="function"&&(s=e.pop());let n={id:this._queueSeq++,tryCount:0,pending:!1,args:e,flags:Object.assign({fromQueue:!0},this.flags)};e.push((o,...i)=>(this._queue[0],o!==null?n.tryCount>this._opts.retries&&(this._queue.shift(),s&&s(o)):(this._queue.shift(),s&&s(null,...i)),n.pending=!1,this._drainQueue())),this._queue.push(n),this._drainQueue()}_drainQueue(e=!1){if(!this.connected||this._queue.length===0)return;let s=this._queue[0];s.pending&&!e||(s.pending=!0,s.tryCount++,this.flags=s.flags,this.emit.apply(this,s.args))}packet(e){e.nsp=this.nsp,this.io._packet(e)}onopen(){typeof this.auth=="function"?this.auth(e=>{this._sendConnectPacket(e)}):this._sendConnectPacket(this.auth)}_sendConnectPacket(e){this.packet({type:y.CONNECT,data:this._pid?Object.assign({pid:this._pid,offset:this._lastOffset},e):e})}onerror(e){this.connected||this.emitReserved("connect_error",e)}onclose(e,s){this.connected=!1,delete this.id,this.emitReserved("disconnect",e,s),this._clearAcks()}_clearAcks(){Object.keys(this.acks).forEach(e=>{if(!this.sendBuffer.some(n=>String(n.id)===e)){let n=this.acks[e];delete this.acks[e],n.withError&&n.call(this,new Error("socket has been disconnected"))}})}onpacket(e){if(e.nsp===this.nsp)switch(e.type){case y.CONNECT:e.data&&e.data.sid?this.onconnect(e.data.sid,e.data.pid):this.emitReserved("connect_error",new Error("It seems you are trying to reach a Socket.IO server in v2.x with a v3.x client, but they are not compatible (more information here: https://socket.io/docs/v3/migrating-from-2-x-to-3-0/)"));break;case y.EVENT:case y.BINARY_EVENT:this.onevent(e);break;case y.ACK:case y.BINARY_ACK:this.onack(e);break;case y.DISCONNECT:this.ondisconnect();break;case y.CONNECT_ERROR:this.destroy();let n=new Error(e.data.message);n.data=e.data.data,this.emitReserved("connect_error",n);break}}onevent(e){let s=e.data||[];e.id!=null&&s.push(this.ack(e.id)),this.connected?this.emitEvent(s):this.receiveBuffer.push(Object.freeze(s))}emitEvent(e){if(this._anyListeners&&this._anyListeners.length){let s=this._anyListeners.slice();for(let n of s)n.apply(this,e)}super.emit.apply(this,e),this._pid&&e.length&&typeof e[e.length-1]=="string"&&(this._lastOffset=e[e.length-1])}ack(e){let s=this,n=!1;return function(...o){n||(n=!0,s.packet({type:y.ACK,id:e,data:o}))}}onack(e){let s=this.acks[e.id];typeof s=="function"&&(delete this.acks[e.id],s.withError&&e.data.unshift(null),s.apply(this,e.data))}onconnect(e,s){this.id=e,this.recovered=s&&this._pid===s,this._pid=s,this.connected=!0,this.emitBuffered(),this._drainQueue(!0),this.emitReserved("connect")}emitBuffered(){this.receiveBuffer.forEach(e=>this.emitEvent(e)),this.receiveBuffer=[],this.sendBuffer.forEach(e=>{this.notifyOutgoingListeners(e),this.packet(e)}),this.sendBuffer=[]}ondisconnect(){this.destroy(),this.onclose("io server disconnect")}destroy(){this.subs&&(this.subs.forEach(e=>e()),this.subs=void 0),this.io._destroy(this)}disconnect(){return this.connected&&this.packet({type:y.DISCONNECT}),this.destroy(),this.connected&&this.onclose("io client disconnect"),this}close(){return this.disconnect()}compress(e){return this.flags.compress=e,this}get volatile(){return this.flags.volatile=!0,this}timeout(e){return this.flags.timeout=e,this}onAny(e){return this._anyListeners=this._anyListeners||[],this._anyListeners.push(e),this}prependAny(e){return this._anyListeners=this._anyListeners||[],this._anyListeners.unshift(e),this}offAny(e){if(!this._anyListeners)return this;if(e){let s=this._anyListeners;for(let n=0;n<s.length;n++)if(e===s[n])return s.splice(n,1),this}else this._anyListeners=[];return this}listenersAny(){return this._anyListeners||[]}onAnyOutgoing(e){return this._anyOutgoingListeners=this._anyOutgoingListeners||[],this._anyOutgoingListeners.push(e),this}prependAnyOutgoing(e){return this._anyOutgoingListeners=this._anyOutgoingListeners||[],this._anyOutgoingListeners.unshift(e),this}offAnyOutgoing(e){if(!this._anyOutgoingListeners)return this;if(e){let s=this._anyOutgoingListeners;for(let n=0;n<s.length;n++)if(e===s[n])return s.splice(n,1),this}else this._anyOutgoingListeners=[];return this}listenersAnyOutgoing(){return this._anyOutgoingListeners||[]}notifyOutgoingListeners(e){if(this._anyOutgoingListeners&&this._anyOutgoingListeners.length){let s=this._anyOutgoingListeners.slice();for(let n of s)n.apply(this,e.data)}}};function _e(t){t=t||{},this.ms=t.min||100,this.max=t.max||1e4,this.factor=t.factor||2,this.jitter=t.jitter>0&&t.jitter<=1?t.jitter:0,this.attempts=0}_e.prototype.duration=function(){var t=this.ms*Math.pow(this.factor,this.attempts++);if(this.jitter){var e=Math.random(),s=Math.floor(e*this.jitter*t);t=(Math.floor(e*10)&1)==0?t-s:t+s}return Math.min(t,this.max)|0};_e.prototype.reset=function(){this.attempts=0};_e.prototype.setMin=function(t){this.ms=t};_e.prototype.setMax=function(t){this.max=t};_e.prototype.setJitter=function(t){this.jitter=t};var Ve=class extends A{constructor(e,s){var n;super(),this.nsps={},this.subs=[],e&&typeof e=="object"&&(s=e,e=void 0),s=s||{},s.path=s.path||"/socket.io",this.opts=s,ie(this,s),this.reconnection(s.reconnection!==!1),this.reconnectionAttempts(s.reconnectionAttempts||1/0),this.reconnectionDelay(s.reconnectionDelay||1e3),this.reconnectionDelayMax(s.reconnectionDelayMax||5e3),this.randomizationFactor((n=s.randomizationFactor)!==null&&n!==void 0?n:.5),this.backoff=new _e({min:this.reconnectionDelay(),max:this.reconnectionDelayMax(),jitter:this.randomizationFactor()}),this.timeout(s.timeout==null?2e4:s.timeout),this._readyState="closed",this.uri=e;let o=s.parser||mn;this.encoder=new o.Encoder,this.decoder=new o.Decoder,this._autoConnect=s.autoConnect!==!1,this._autoConnect&&this.open()}reconnection(e){return arguments.length?(this._reconnection=!!e,e||(this.skipReconnect=!0),this):this._reconnection}reconnectionAttempts(e){return e===void 0?this._reconnectionAttempts:(this._reconnectionAttempts=e,this)}reconnectionDelay(e){var s;return e===void 0?this._reconnectionDelay:(this._reconnectionDelay=e,(s=this.backoff)===null||s===void 0||s.setMin(e),this)}randomizationFactor(e){var s;return e===void 0?this._randomizationFactor:(this._randomizationFactor=e,(s=this.backoff)===null||s===void 0||s.setJitter(e),this)}reconnectionDelayMax(e){var s;return e===void 0?this._reconnectionDelayMax:(this._reconnectionDelayMax=e,(s=this.backoff)===null||s===void 0||s.setMax(e),this)}timeout(e){return arguments.length?(this._timeout=e,this):this._timeout}maybeReconnectOnOpen(){!this._reconnecting&&this._reconnection&&this.backoff.attempts===0&&this.reconnect()}open(e){if(~this._readyState.indexOf("open"))return this;this.engine=new ke(this.uri,this.opts);let s=this.engine,n=this;this._readyState="opening",this.skipReconnect=!1;let o=H(s,"open",function(){n.onopen(),e&&e()}),i=l=>{this.cleanup(),this._readyState="closed",this.emitReserved("error",l),e?e(l):this.maybeReconnectOnOpen()},r=H(s,"error",i);if(this._timeout!==!1){let l=this._timeout,c=this.setTimeoutFn(()=>{o(),i(new Error("timeout")),s.close()},l);this.opts.autoUnref&&c.unref(),this.subs.push(()=>{this.clearTimeoutFn(c)})}return this.subs.push(o),this.subs.push(r),this}connect(e){return this.open(e)}onopen(){this.cleanup(),this._readyState="open",this.emitReserved("open");let e=this.engine;this.subs.push(H(e,"ping",this.onping.bind(this)),H(e,"data",this.ondata.bind(this)),H(e,"error",this.onerror.bind(this)),H(e,"close",this.onclose.bind(this)),H(this.decoder,"decoded",this.ondecoded.bind(this)))}onping(){this.emitReserved("ping")}ondata(e){try{this.decoder.add(e)}catch(s){this.onclose("parse error",s)}}ondecoded(e){oe(()=>{this.emitReserved("packet",e)},this.setTimeoutFn)}onerror(e){this.emitReserved("error",e)}socket(e,s){let n=this.nsps[e];return n?this._autoConnect&&!n.active&&n.connect():(n=new We(this,e,s),this.nsps[e]=n),n}_destroy(e){let s=Object.keys(this.nsps);for(let n of s)if(this.nsps[n].active)return;this._close()}_packet(e){let s=this.encoder.encode(e);for(let n=0;n<s.length;n++)this.engine.write(s[n],e.options)}cleanup(){this.subs.forEach(e=>e()),this.subs.length=0,this.decoder.destroy()}_close(){this.skipReconnect=!0,this._reconnecting=!1,this.onclose("forced close")}disconnect(){return this._close()}onclose(e,s){var n;this.cleanup(),(n=this.engine)===null||n===void 0||n.close(),this.backoff.reset(),this._readyState="closed",this.emitReserved("close",e,s),this._reconnection&&!this.skipReconnect&&this.reconnect()}reconnect(){if(this._reconnecting||this.skipReconnect)return this;let e=this;if(this.backoff.attempts>=this._reconnectionAttempts)this.backoff.reset(),this.emitReserved("reconnect_failed"),this._reconnecting=!1;else{let s=this.backoff.duration();this._reconnecting=!0;let n=this.setTimeoutFn(()=>{e.skipReconnect||(this.emitReserved("reconnect_attempt",e.backoff.attempts),!e.skipReconnect&&e.open(o=>{o?(e._reconnecting=!1,e.reconnect(),this.emitReserved("reconnect_error",o)):e.onreconnect()}))},s);this.opts.autoUnref&&n.unref(),this.subs.push(()=>{this.clearTimeoutFn(n)})}}onreconnect(){let e=this.backoff.attempts;this._reconnecting=!1,this.backoff.reset(),this.emitReserved("reconnect",e)}};var yt={};function vt(t,e){typeof t=="object"&&(e=t,t=void 0),e=e||{};let s=Go(t,e.path||"/socket.io"),n=s.source,o=s.id,i=s.path,r=yt[o]&&i in yt[o].nsps,l=e.forceNew||e["force new connection"]||e.multiplex===!1||r,c;return l?c=new Ve(n,e):(yt[o]||(yt[o]=new Ve(n,e)),c=yt[o]),s.query&&!e.query&&(e.query=s.queryKey),c.socket(s.path,e)}Object.assign(vt,{Manager:Ve,Socket:We,io:vt,connect:vt});function Zo(t,e){let s=new Set,n=i=>{if(s.has(i))return i;let r=Array.isArray(i)?[...i]:{...i};return s.add(r),r},o=n({"":t});for(let{op:i,path:r,value:l}of e){let c=r.split("/").map(f=>f.includes("~")?f.replaceAll("~1","/").replaceAll("~0","~"):f),d=c.pop(),h=o;for(let f of c)h[f]=n(h[f]),h=h[f];i==="remove"?delete h[d]:d==="-"&&Array.isArray(h)?h.push(l):h[d]=l}return o[""]}var Yt=document.documentElement.dataset.bundle,wc=3e3,yc=50;async function ti(t,e,s){for(;e();){let n=s?.views.analysis,o=await fetch(t).catch(()=>null);if((o?.headers.get("Pit-Bundle")??Yt)!==Yt)return gn(),null;let i=await o?.json().catch(()=>null);if(o&&o.status!==202&&e()){if(o.ok&&i)return i;throw new Error(i?.message??"Pit could not work this out. The window that it runs in says why.")}let r=()=>s?.online&&s.views.class.phase!=="closed"&&s.views.analysis===n;for(;o&&r()&&e();)await ei(yc);await ei(i?.retry_ms??wc)}return null}function ei(t){return new Promise(e=>setTimeout(e,t*(.25+1.5*Math.random())))}function gn(){dispatchEvent(new Event("incomplete"))}var si=1e3,ni=2500,vc=6e3,kc=3e3,_c=16e3,zt={transports:["websocket","polling"],tryAllTransports:!0,timeout:3e3},oi={transports:["polling","websocket"],tryAllTransports:!1,timeout:8e3},Qt=class{constructor({role:e,code:s},n){this.views={},this.refusal="",this.onChange=n,this.synced=!1,this.numbers={},this.unanswered=new Map,this.clock={ms:0,at:0},this.waitingSince=null,this.route=zt,this.socket=vt({auth:o=>o({role:e,code:s&&(this.views.class?.code??s),bundle:Yt}),...this.route,reconnectionDelay:500,reconnectionDelayMax:3e3}),this.socket.on("news",({views:o,answers:i})=>{for(let r of o)this.receiveView(r);for(let r of i)this.receiveAnswer(r);n()}),this.socket.on("connect",()=>{this.refusal="",this.waitingSince=null}),this.socket.on("disconnect",o=>{this.synced=!1,this.clock={ms:this.now(),at:Number.POSITIVE_INFINITY},this.tryNext(zt),o==="io server disconnect"&&this.socket.connect(),n()}),this.socket.on("connect_error",o=>{let{code:i,retry:r}=o.data??{};this.socket.active||(this.refusal=o.message),i==="outdated"&&gn(),r&&setTimeout(()=>this.socket.connect(),kc*(.5+Math.random())),this.socket.active&&(o.message==="timeout"||this.route===oi)&&this.changeTransport(),n()}),document.addEventListener("visibilitychange",()=>document.hidden||this.resync()),addEventListener("offline",()=>this.resync()),addEventListener("online",()=>this.resync()),setInterval(()=>this.chase(),si/2)}get online(){return this.synced&&this.silence()<ni}now(){let e=Math.max(0,this.silence()-ni),s=Math.max(0,performance.now()-this.clock.at-e);return this.clock.ms+s*(this.views.class?.clock_rate??0)}send(e,s=!1){let n=crypto.getRandomValues(new Uint32Array(3)).join("-"),o=(l,c)=>Promise.resolve({id:n,ok:!1,code:l,message:`${c} That was not sent.`});if(!this.online)return o("offline","You are offline.");if(JSON.stringify(e).length>_c)return o("too_large","It is too long.");let i={id:n,hand:this.views.class.hand?.number??0,ms:Math.round(this.now()),...e};this.socket.emit("command",i);let r=performance.now();return s||(this.waitingSince??=r),new Promise(l=>this.unanswered.set(n,{message:i,sentAt:r,slow:s,resolve:l}))}resync(){this.socket.connected?(this.waitingSince??=performance.now(),this.socket.emit("resync")):this.socket.active&&this.reconnect()}silence(){return this.waitingSince===null?0:performance.now()-this.waitingSince}reconnect(){this.socket.disconnect().connect(),this.waitingSince=null}tryNext(e){this.route=e,Object.assign(this.socket.io.opts,e),this.socket.io.timeout(e.timeout)}changeTransport(){this.tryNext(this.route===zt?oi:zt),setTimeout(()=>this.socket.active&&this.reconnect())}chase(){if(this.socket.connected){if(this.silence()>vc)return this.reconnect();for(let e of this.unanswered.values())performance.now()-e.sentAt<si||(e.sentAt=performance.now(),e.slow||(this.waitingSince??=e.sentAt),this.socket.emit("command",e.message));this.online||this.onChange()}}receiveView({name:e,n:s,ms:n,whole:o,patch:i}){if(!o&&s!==this.numbers[e]+1)return this.resync();this.views[e]=o??Zo(this.views[e],i),this.numbers[e]=s,this.clock={ms:n,at:performance.now()},o&&e==="class"&&(this.synced=!0,this.waitingSince=null)}receiveAnswer(e){this.waitingSince=null,this.unanswered.get(e.id)?.resolve(e),this.unanswered.delete(e.id)}};var $n=globalThis,ii=t=>t,Xt=$n.trustedTypes,ri=Xt?Xt.createPolicy("lit-html",{createHTML:t=>t}):void 0,wn="$lit$",ae=`lit$${Math.random().toFixed(9).slice(2)}$`,yn="?"+ae,xc=`<${yn}>`,Ae=document,_t=()=>Ae.createComment(""),xt=t=>t===null||typeof t!="object"&&typeof t!="function",vn=Array.isArray,hi=t=>vn(t)||typeof t?.[Symbol.iterator]=="function",bn=`[ 	
\f\r]`,kt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,ai=/-->/g,ci=/>/g,xe=RegExp(`>|${bn}(?:([^\\s"'>=/]+)(${bn}*=${bn}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),li=/'/g,ui=/"/g,fi=/^(?:script|style|textarea|title)$/i,kn=t=>(e,...s)=>({_$litType$:t,strings:e,values:s}),a=kn(1),Tc=kn(2),xf=kn(3),M=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),di=new WeakMap,Te=Ae.createTreeWalker(Ae,129);function pi(t,e){if(!vn(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return ri!==void 0?ri.createHTML(e):e}var mi=(t,e)=>{let s=t.length-1,n=[],o,i=e===2?"<svg>":e===3?"<math>":"",r=kt;for(let l=0;l<s;l++){let c=t[l],d,h,f=-1,m=0;for(;m<c.length&&(r.lastIndex=m,h=r.exec(c),h!==null);)m=r.lastIndex,r===kt?h[1]==="!--"?r=ai:h[1]!==void 0?r=ci:h[2]!==void 0?(fi.test(h[2])&&(o=RegExp("</"+h[2],"g")),r=xe):h[3]!==void 0&&(r=xe):r===xe?h[0]===">"?(r=o??kt,f=-1):h[1]===void 0?f=-2:(f=r.lastIndex-h[2].length,d=h[1],r=h[3]===void 0?xe:h[3]==='"'?ui:li):r===ui||r===li?r=xe:r===ai||r===ci?r=kt:(r=xe,o=void 0);let p=r===xe&&t[l+1].startsWith("/>")?" ":"";i+=r===kt?c+xc:f>=0?(n.push(d),c.slice(0,f)+wn+c.slice(f)+ae+p):c+ae+(f===-2?l:p)}return[pi(t,i+(t[s]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),n]},Tt=class t{constructor({strings:e,_$litType$:s},n){let o;this.parts=[];let i=0,r=0,l=e.length-1,c=this.parts,[d,h]=mi(e,s);if(this.el=t.createElement(d,n),Te.currentNode=this.el.content,s===2||s===3){let f=this.el.content.firstChild;f.replaceWith(...f.childNodes)}for(;(o=Te.nextNode())!==null&&c.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let f of o.getAttributeNames())if(f.endsWith(wn)){let m=h[r++],p=o.getAttribute(f).split(ae),b=/([.?@])?(.*)/.exec(m);c.push({type:1,index:i,name:b[2],strings:p,ctor:b[1]==="."?es:b[1]==="?"?ts:b[1]==="@"?ss:Ee}),o.removeAttribute(f)}else f.startsWith(ae)&&(c.push({type:6,index:i}),o.removeAttribute(f));if(fi.test(o.tagName)){let f=o.textContent.split(ae),m=f.length-1;if(m>0){o.textContent=Xt?Xt.emptyScript:"";for(let p=0;p<m;p++)o.append(f[p],_t()),Te.nextNode(),c.push({type:2,index:++i});o.append(f[m],_t())}}}else if(o.nodeType===8)if(o.data===yn)c.push({type:2,index:i});else{let f=-1;for(;(f=o.data.indexOf(ae,f+1))!==-1;)c.push({type:7,index:i}),f+=ae.length-1}i++}}static createElement(e,s){let n=Ae.createElement("template");return n.innerHTML=e,n}};function Se(t,e,s=t,n){if(e===M)return e;let o=n!==void 0?s._$Co?.[n]:s._$Cl,i=xt(e)?void 0:e._$litDirective$;return o?.constructor!==i&&(o?._$AO?.(!1),i===void 0?o=void 0:(o=new i(t),o._$AT(t,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(e=Se(t,o._$AS(t,e.values),o,n)),e}var Zt=class{constructor(e,s){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:s},parts:n}=this._$AD,o=(e?.creationScope??Ae).importNode(s,!0);Te.currentNode=o;let i=Te.nextNode(),r=0,l=0,c=n[0];for(;c!==void 0;){if(r===c.index){let d;c.type===2?d=new Ge(i,i.nextSibling,this,e):c.type===1?d=new c.ctor(i,c.name,c.strings,this,e):c.type===6&&(d=new ns(i,this,e)),this._$AV.push(d),c=n[++l]}r!==c?.index&&(i=Te.nextNode(),r++)}return Te.currentNode=Ae,o}p(e){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(e,n,s),s+=n.strings.length-2):n._$AI(e[s])),s++}},Ge=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,s,n,o){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=e,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,s=this._$AM;return s!==void 0&&e?.nodeType===11&&(e=s.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,s=this){e=Se(this,e,s),xt(e)?e===u||e==null||e===""?(this._$AH!==u&&this._$AR(),this._$AH=u):e!==this._$AH&&e!==M&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):hi(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==u&&xt(this._$AH)?this._$AA.nextSibling.data=e:this.T(Ae.createTextNode(e)),this._$AH=e}$(e){let{values:s,_$litType$:n}=e,o=typeof n=="number"?this._$AC(e):(n.el===void 0&&(n.el=Tt.createElement(pi(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===o)this._$AH.p(s);else{let i=new Zt(o,this),r=i.u(this.options);i.p(s),this.T(r),this._$AH=i}}_$AC(e){let s=di.get(e.strings);return s===void 0&&di.set(e.strings,s=new Tt(e)),s}k(e){vn(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let i of e)o===s.length?s.push(n=new t(this.O(_t()),this.O(_t()),this,this.options)):n=s[o],n._$AI(i),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(e=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);e!==this._$AB;){let n=ii(e).nextSibling;ii(e).remove(),e=n}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},Ee=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,s,n,o,i){this.type=1,this._$AH=u,this._$AN=void 0,this.element=e,this.name=s,this._$AM=o,this.options=i,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=u}_$AI(e,s=this,n,o){let i=this.strings,r=!1;if(i===void 0)e=Se(this,e,s,0),r=!xt(e)||e!==this._$AH&&e!==M,r&&(this._$AH=e);else{let l=e,c,d;for(e=i[0],c=0;c<i.length-1;c++)d=Se(this,l[n+c],s,c),d===M&&(d=this._$AH[c]),r||=!xt(d)||d!==this._$AH[c],d===u?e=u:e!==u&&(e+=(d??"")+i[c+1]),this._$AH[c]=d}r&&!o&&this.j(e)}j(e){e===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},es=class extends Ee{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===u?void 0:e}},ts=class extends Ee{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==u)}},ss=class extends Ee{constructor(e,s,n,o,i){super(e,s,n,o,i),this.type=5}_$AI(e,s=this){if((e=Se(this,e,s,0)??u)===M)return;let n=this._$AH,o=e===u&&n!==u||e.capture!==n.capture||e.once!==n.once||e.passive!==n.passive,i=e!==u&&(n===u||o);o&&this.element.removeEventListener(this.name,this,n),i&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},ns=class{constructor(e,s,n){this.element=e,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(e){Se(this,e)}},gi={M:wn,P:ae,A:yn,C:1,L:mi,R:Zt,D:hi,V:Se,I:Ge,H:Ee,N:ts,U:ss,B:es,F:ns},Ac=$n.litHtmlPolyfillSupport;Ac?.(Tt,Ge),($n.litHtmlVersions??=[]).push("3.3.3");var _n=(t,e,s)=>{let n=s?.renderBefore??e,o=n._$litPart$;if(o===void 0){let i=s?.renderBefore??null;n._$litPart$=o=new Ge(e.insertBefore(_t(),i),i,void 0,s??{})}return o._$AI(t),o};var J={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},ce=t=>(...e)=>({_$litDirective$:t,values:e}),Z=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,s,n){this._$Ct=e,this._$AM=s,this._$Ci=n}_$AS(e,s){return this.update(e,s)}update(e,s){return this.render(...s)}};var{I:Sc}=gi,bi=t=>t;var os=t=>t.strings===void 0,$i=()=>document.createComment(""),Ke=(t,e,s)=>{let n=t._$AA.parentNode,o=e===void 0?t._$AB:e._$AA;if(s===void 0){let i=n.insertBefore($i(),o),r=n.insertBefore($i(),o);s=new Sc(i,r,t,t.options)}else{let i=s._$AB.nextSibling,r=s._$AM,l=r!==t;if(l){let c;s._$AQ?.(t),s._$AM=t,s._$AP!==void 0&&(c=t._$AU)!==r._$AU&&s._$AP(c)}if(i!==o||l){let c=s._$AA;for(;c!==i;){let d=bi(c).nextSibling;bi(n).insertBefore(c,o),c=d}}}return s},ge=(t,e,s=t)=>(t._$AI(e,s),t),Ec={},is=(t,e=Ec)=>t._$AH=e,wi=t=>t._$AH,rs=t=>{t._$AR(),t._$AA.remove()};var yi=(t,e,s)=>{let n=new Map;for(let o=e;o<=s;o++)n.set(t[o],o);return n},R=ce(class extends Z{constructor(t){if(super(t),t.type!==J.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,s){let n;s===void 0?s=e:e!==void 0&&(n=e);let o=[],i=[],r=0;for(let l of t)o[r]=n?n(l,r):r,i[r]=s(l,r),r++;return{values:i,keys:o}}render(t,e,s){return this.dt(t,e,s).values}update(t,[e,s,n]){let o=wi(t),{values:i,keys:r}=this.dt(e,s,n);if(!Array.isArray(o))return this.ut=r,i;let l=this.ut??=[],c=[],d,h,f=0,m=o.length-1,p=0,b=i.length-1;for(;f<=m&&p<=b;)if(o[f]===null)f++;else if(o[m]===null)m--;else if(l[f]===r[p])c[p]=ge(o[f],i[p]),f++,p++;else if(l[m]===r[b])c[b]=ge(o[m],i[b]),m--,b--;else if(l[f]===r[b])c[b]=ge(o[f],i[b]),Ke(t,c[b+1],o[f]),f++,b--;else if(l[m]===r[p])c[p]=ge(o[m],i[p]),Ke(t,o[f],o[m]),m--,p++;else if(d===void 0&&(d=yi(r,p,b),h=yi(l,f,m)),d.has(l[f]))if(d.has(l[m])){let x=h.get(r[p]),k=x!==void 0?o[x]:null;if(k===null){let C=Ke(t,o[f]);ge(C,i[p]),c[p]=C}else c[p]=ge(k,i[p]),Ke(t,o[f],k),o[x]=null;p++}else rs(o[m]),m--;else rs(o[f]),f++;for(;p<=b;){let x=Ke(t,c[b+1]);ge(x,i[p]),c[p++]=x}for(;f<=m;){let x=o[f++];x!==null&&rs(x)}return this.ut=r,is(t,c),M}});var Oc={},Oe=ce(class extends Z{constructor(){super(...arguments),this.ot=Oc}render(t,e){return e()}update(t,[e,s]){if(Array.isArray(e)){if(Array.isArray(this.ot)&&this.ot.length===e.length&&e.every((n,o)=>n===this.ot[o]))return M}else if(this.ot===e)return M;return this.ot=Array.isArray(e)?Array.from(e):e,this.render(e,s)}});var E=ce(class extends Z{constructor(t){if(super(t),t.type!==J.PROPERTY&&t.type!==J.ATTRIBUTE&&t.type!==J.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!os(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[e]){if(e===M||e===u)return e;let s=t.element,n=t.name;if(t.type===J.PROPERTY){if(e===s[n])return M}else if(t.type===J.BOOLEAN_ATTRIBUTE){if(!!e===s.hasAttribute(n))return M}else if(t.type===J.ATTRIBUTE&&s.getAttribute(n)===e+"")return M;return is(t),e}});var At=(t,e)=>{let s=t._$AN;if(s===void 0)return!1;for(let n of s)n._$AO?.(e,!1),At(n,e);return!0},as=t=>{let e,s;do{if((e=t._$AM)===void 0)break;s=e._$AN,s.delete(t),t=e}while(s?.size===0)},vi=t=>{for(let e;e=t._$AM;t=e){let s=e._$AN;if(s===void 0)e._$AN=s=new Set;else if(s.has(t))break;s.add(t),Rc(e)}};function Cc(t){this._$AN!==void 0?(as(this),this._$AM=t,vi(this)):this._$AM=t}function Nc(t,e=!1,s=0){let n=this._$AH,o=this._$AN;if(o!==void 0&&o.size!==0)if(e)if(Array.isArray(n))for(let i=s;i<n.length;i++)At(n[i],!1),as(n[i]);else n!=null&&(At(n,!1),as(n));else At(this,t)}var Rc=t=>{t.type==J.CHILD&&(t._$AP??=Nc,t._$AQ??=Cc)},cs=class extends Z{constructor(){super(...arguments),this._$AN=void 0}_$AT(e,s,n){super._$AT(e,s,n),vi(this),this.isConnected=e._$AU}_$AO(e,s=!0){e!==this.isConnected&&(this.isConnected=e,e?this.reconnected?.():this.disconnected?.()),s&&(At(this,e),as(this))}setValue(e){if(os(this._$Ct))this._$Ct._$AI(e,this);else{let s=[...this._$Ct._$AH];s[this._$Ci]=e,this._$Ct._$AI(s,this,0)}}disconnected(){}reconnected(){}};var xn=new WeakMap,Tn=ce(class extends cs{render(t){return u}update(t,[e]){let s=e!==this.G;return s&&this.rt(void 0),(s||this.lt!==this.ct)&&(this.G=e,this.ht=t.options?.host,this.rt(this.ct=t.element)),u}rt(t){if(this.G!==void 0)if(this.isConnected||(t=void 0),typeof this.G=="function"){let e=this.ht??globalThis,s=xn.get(e);s===void 0&&(s=new WeakMap,xn.set(e,s)),s.get(this.G)!==void 0&&this.G.call(this.ht,void 0),s.set(this.G,t),t!==void 0&&this.G.call(this.ht,t)}else this.G.value=t}get lt(){return typeof this.G=="function"?xn.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}});var _=(t,e,s)=>R(t,n=>n[e],s);var An=!1,ki;function _i(t){t!==An&&(An=t,xi())}function xi(){ki?.then(t=>t?.release()),ki=An&&!document.hidden?navigator.wakeLock?.request("screen").catch(()=>null):void 0}document.addEventListener("visibilitychange",xi);var Pc=200,Bc=5e3,ls=class{constructor(e,s){this.role=e,this.screen=s,this.dialog=null,this.covered=null,this.back=new It(()=>this.closeDialog()),this.lastNotice=null,this.drawing=!1,this.link=new Qt({role:e,code:document.documentElement.dataset.code},()=>this.draw()),setInterval(()=>(this.views.class?.clock_rate||this.lastNotice)&&this.draw(),Pc);let n=({target:o})=>o instanceof Element&&o.closest("button")&&this.draw();addEventListener("click",n,{capture:!0}),addEventListener("input",()=>this.draw(),{capture:!0}),this.draw()}get views(){return this.link.views}get notice(){let e=this.lastNotice;return e&&e.kind!=="pending"&&performance.now()-e.at>Bc&&(this.lastNotice=null),this.lastNotice}get problem(){return this.notice?.kind==="refused"?this.notice.text:""}say(e,s){this.lastNotice=e?{text:e,kind:s,at:performance.now()}:null,this.draw()}async send(e,{pending:s="",done:n="",slow:o=!1}={}){this.say(s,"pending");let i=await ut(this.link.send(e,o));return this.say(i.ok?n:i.message??"",i.ok?"done":"refused"),i}async submit(e,s){let n=await this.send(e,s);return n.ok&&this.show(null),n}async attempt(e){await e().catch(s=>this.say(s.message,"refused")),this.draw()}show(e){this.dialog=e,this.covered=null,e&&(this.lastNotice=null),this.draw()}showOver(e){let s=this.dialog;this.show(e),this.covered=s}closeDialog(){this.show(this.covered)}draw(){this.drawing||(this.drawing=!0,requestAnimationFrame(()=>{this.drawing=!1;let e=this.link.online&&!["closed","ended"].includes(this.views.class.phase);_i(e&&this.role!=="phone");let[s,n]=[this.page(),document.getElementById("app")];vo(()=>_n(s,n),!!this.dialog),this.back.follow(this.dialog?1+ +!!this.covered:0)}))}page(){if(this.link.refusal)return Sn("Pit cannot connect",this.link.refusal);if(!this.views.class)return Sn("Connecting\u2026","This should take only a moment.");if(this.views.class.phase==="closed"&&this.role!=="phone"){let[e,s]=this.role==="console"?["/console#past","See all classes"]:["/","Type the code on the projector"];return Sn("This class is not running",a`<a href=${e}>${s}</a>`)}return a`${this.screen(this)}${this.dialog?.(this)}`}};function Sn(t,e){return a`<main class="sheet" tabindex="-1"><h1>${t}</h1><p>${e}</p></main>`}function Ti(t){let e=t.filter(s=>s.in_story).length;return t.flatMap((s,n)=>{let{game:o,topic:i,in_story:r,call:l}=s,c=t.slice(0,n+1).filter(f=>f.game===o&&f.topic===i),d=[o,i,c.length>1&&c.length].filter(Boolean).join("-"),h=l?["ask","votes","answer","face_up"]:["ask","answer"];return h.map((f,m)=>({slide:s,stage:f,number:n+1,place:r?`${n+1} of ${e}`:`extra ${n+1-e} of ${t.length-e}`,name:m?`${d}.${f}`:d,more:n+1===e&&m===h.length-1?t.length-e:0}))})}function Ai(t,e,s){return`/debrief/${t}/slides.json?${new URLSearchParams({topics:e,game:s})}`}var Ic=new Intl.NumberFormat("en");function T(t){return`${t<0?"\u2212":""}${Ic.format(Math.abs(t))}`}function Je(t){let e=t%100?2:0,s=(Math.abs(t)/100).toLocaleString("en",{minimumFractionDigits:e});return`${t<0?"\u2212":""}$${s}`}function Si(t){return`${t>0?"+":""}${Je(t)}`}function En(t){let e=Math.max(0,Math.ceil(t/1e3));return`${Math.floor(e/60)}:${String(e%60).padStart(2,"0")}`}function Ei(t){return`${t}${{one:"st",two:"nd",few:"rd"}[new Intl.PluralRules("en",{type:"ordinal"}).select(t)]??"th"}`}function $(t,e,s=`${e}s`){return`${T(t)} ${t===1?e:s}`}function us(t){return t.replace(/(.{4})(?=.)/g,"$1 ")}function ds(t){return t?` (${t==="program"?t:"bot"})`:""}function Oi(t){let e={weekday:"short",day:"numeric",month:"short"};return new Date(t*1e3).toLocaleString(void 0,{...e,hour:"numeric",minute:"2-digit",timeZoneName:"short"})}function B(t){return Object.values(t.people.students).filter(e=>e.status==="in")}function On(t){return B(t).filter(e=>!e.away&&!e.bot)}function U(t){let{rules:e,split:s}=t.class.after_bell??t.class;return{rules:e,split:s}}function O(t){return t.class.phase==="countdown"||t.class.phase==="playing"}function L(t){return t.class.settings.dealing!=="instructor"&&t.class.phase!=="ended"}function Ye(t){return t.class.settings.dealing==="alone"&&L(t)&&!t.hosted_tables.past_deadline}function hs(t){let{settings:e,hand:s,finished_hands:n}=t.class,o=s&&n.includes(s.number);return e.dealing==="alone"&&n.length>0&&!o}function I(t){return t.hosted_tables.tables.filter(e=>e.phase!=="lobby")}function Lc({hands_each:t,closes_at:e}){return[...t?[`${$(t,"hand")} each`]:[],...e?[`until ${Oi(e)}`]:[]]}function Ci(t){return t.hosted_tables.past_deadline?["the deadline has passed"]:Lc(t.class.settings)}var Ni="profit a hand, counting three extra hands at $0";function Ri(t){return Object.values(t.people.students).filter(s=>s.rank).sort((s,n)=>Number(s.rank)-Number(n.rank))}function Ce(t){return Object.values(t.floor).filter(e=>e.hand===t.class.hand?.number)}function Pi(t){let e=t.views.class.phase==="playing"?Ce(t.views).map(s=>s.bell_ms):[];return Math.max(0,...e)-t.link.now()}function St(t){return t.final?"The final":t.practice?`Practice hand ${t.number}`:`Hand ${t.number}`}var fs=(t,e)=>e?"/console":`/console?class=${t}`;function Bi(t){let e=`/join/${t.code}/qr.svg?for=${encodeURIComponent(t.address)}`;return a`<img class="qr" src=${e} alt="QR code for ${t.url}">`}var Ii={name:"",about:""};function Dc({call:t,moment:e}){return t&&e?`call ${e.hand}.${e.table}.${e.trade}`:""}async function Li(t,e){let[{views:s},n]=[t,Ii],o={name:e?.name??"",about:e?Dc(e.slide):""};if(!t.online||!s.join?.may_control||o.name===n.name&&o.about===n.about)return;Ii=o;let{current:i}=s.question;if(e?.slide.call&&e.stage==="ask"&&Mc(s)){let{ask:r,call:l}=e.slide,c=l.own.map(({label:d,cards:h})=>`${d}: ${h.map(f=>f||"?").join(" ")}`).join(`

`);await t.send({type:"ask_room",title:r,text:c,choices:l.choices,about:o.about})}else o.about&&i?.about===o.about?i.result||await t.send({type:"set_poll",step:i.step,closed:!0}):n.about&&i?.about===n.about&&await t.send({type:"end_question",step:i.step})}function Mc(t){let{phase:e,settings:s}=t.class,n=O(t)||I(t).length&&!t.hosted_tables.paused;return e!=="ended"&&s.dealing!=="alone"&&!n&&B(t).some(o=>!o.bot&&!o.away)}var Fc="a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary";customElements.define("pit-dialog",class extends HTMLElement{content=void 0;connectedCallback(){this.addEventListener("keydown",t=>t.key==="Tab"&&this.wrapFocus(t))}set showing(t){t!==this.content&&(this.content=t,this.scrollTop=0,queueMicrotask(()=>(this.querySelector("[data-focus]")??this).focus()))}wrapFocus(t){let e=Array.from(this.querySelectorAll(Fc));t.shiftKey&&e.reverse(),(t.target===e[e.length-1]||t.target===this)&&(t.preventDefault(),e[0].focus())}});function S(t,e,s,{hasCancel:n=!1}={}){let o=()=>t.show(null);return a`
    <div class="backdrop" @click=${i=>i.target===i.currentTarget&&o()}>
      <pit-dialog
        class="dialog stack" role="dialog" aria-modal="true" aria-labelledby="dialog-title" tabindex="-1"
        .showing=${t.dialog}
        @keydown=${i=>i.key==="Escape"&&o()}
      >
        <div class="spread">
          <h2 id="dialog-title">${e}</h2>
          ${n?u:a`<button class="quiet" @click=${o}>Close</button>`}
        </div>
        ${s}
      </pit-dialog>
    </div>`}function w(t,e,s){let{code:n}=t.views.class,o="",i=()=>{t.views.class.code!==n&&(o||="Another class has been opened since you were asked.");let l=o||(typeof e=="function"?e():e);return typeof l=="string"&&(o=l),l},r=l=>()=>{typeof i()!="string"&&(t.show(null),l())};t.show(()=>{let l=i();return typeof l=="string"?S(t,"Nothing was done",a`<p role="alert">${l}</p>`):S(t,l.question,a`
        <p>${l.detail}</p>
        <div class="row">
          <button class="primary" ?data-focus=${!l.careful} @click=${r(s)}>${l.yes}</button>
          ${l.instead?a`<button @click=${r(l.instead.run)}>${l.instead.label}</button>`:u}
          <button ?data-focus=${l.careful} @click=${()=>t.show(null)}>Cancel</button>
        </div>`,{hasCancel:!0})})}function le(t){return a`<p class="problem" role="alert">${t.problem||u}</p>`}function ue(t,{title:e,fields:s,submit:n},o){let i=a`<button class="primary ${t.role==="phone"?"big":""}">${n}</button>`;return S(t,e,a`<form class="stack" @submit=${be(o)}>${s} ${le(t)} ${i}</form>`)}function be(t){return e=>{e.preventDefault();let s={};new FormData(e.target).forEach((n,o)=>{s[o]=String(n)}),t(s)}}var qc={question:"Finish the lesson?",detail:"Phones can no longer answer. The console has the report and the grades.",yes:"Finish the lesson"},Y={step:"",runs:0,students:{},beats:null};function ze(t){let{lesson:e,class:s}=t.views;return e?.lesson&&(s.phase==="lobby"||s.phase==="results")?e:null}function ps(t){let{lesson:e,analysis:s,people:n,class:o}=t.views;if(e.kind!=="debrief")return[];let i=JSON.stringify([o.code,o.finished_hands,e.step,e.topics,e.game]);return(i!==Y.step||s.runs_ended!==Y.runs||Uc(Y.students,n.students))&&(Y={...Y,step:i,runs:s.runs_ended,beats:i===Y.step?Y.beats:null},Hc(t,Y)),Y.students=n.students,Y.beats}function Uc(t,e){return t!==e&&Object.values(e).some(({id:s,name:n})=>n!==t[s]?.name)}async function Hc(t,e){let{lesson:s,class:n}=t.views,o=Ai(n.code,s.topics.join(),s.game),i=await ti(o,()=>Y===e,t.link).catch(r=>(t.say(r.message,"refused"),{slides:[]}));i&&(e.beats=Ti(i.slides??[])),t.draw()}function Ne(t){let e=ze(t),s=e&&!e.showing_hand?ps(t):null;return s?.[Math.min(t.views.lesson.slide,s.length-1)]}function Di(t){Li(t.link,Ne(t))}function Mi(t){let{moves:e,step:s,slide:n,practising:o}=t.views.lesson,i=ps(t),r=h=>({type:"show_slide",step:s,slide:n+h}),l=(h,f,m)=>{let p=()=>t.send(m);return{label:h,key:f,run:m.type==="end_lesson"?()=>w(t,Cn(t,s,qc),p):p}},c=l(e.label," ",e.next);i?n+1<i.length&&!i[n].more&&(c=l("Next"," ",r(1))):c={...c,run:()=>t.say("The slides are being worked out.","refused")};let d=n?r(-1):e.back;return[c,...d?[l("Back","b",d)]:[],...i?.some(h=>h.more)?[{...l("More slides","m",r(1)),disabled:!i[n]?.more}]:[],l("Skip","k",e.skip),l(o?"Extra hand (practice)":"Extra hand","h",{type:"deal_extra",step:s})]}function Cn(t,e,s){let{lesson:n}=t.views.lesson;return()=>t.views.lesson.lesson===n&&t.views.lesson.step===e?s:"The lesson has moved on."}var Re=window.name.startsWith("pit-projector"),de=Re?window.name:`pit-projector${document.documentElement.dataset.code}`;function Fi(t,e){t.role==="projector"?location.assign(e):window.open(e,de)?.focus()}var jc=[["Yes","No"],["Agree","Not sure","Disagree"],["A","B","C","D"]];function ms(t){let{current:e}=t.views.question;return e&&!e.about?e:null}function gs(t,{step:e,choices:s,result:n}){let o=(r,l,c)=>({label:r,key:l,run:()=>t.send({type:"set_poll",step:e,closed:c})}),i={label:"Done",key:" ",run:()=>t.send({type:"end_question",step:e})};return s.length?n?[i,o("Open it again","b",!1)]:[o("Show the result"," ",!0),{...i,label:"Take it down",key:"k"}]:[i]}function qi(t){return t.views.class.phase==="ended"?[]:[{label:"Ask the room",key:"q",run:()=>t.show(Wc)}]}function Wc(t){let e=({title:i,choices:r})=>t.submit({type:"ask_room",title:i,choices:r.split(`
`).filter(l=>l.trim())}),s=i=>a`<button type="button" @click=${({target:l})=>{l.form.choices.value=i.join(`
`)}}>${i.join(" / ")}</button>`,n=O(t.views)||I(t.views).length,o=a`
    <label class="field">Question <input name="title" dir="auto" autocomplete="off" required data-focus></label>
    <label class="field">
      <span>Choices, one to a line <span class="muted">· with none, students write their answers</span></span>
      <textarea name="choices" dir="auto" rows="4"></textarea>
    </label>
    <div class="row">${jc.map(s)}</div>
    ${n?a`<p class="muted">Trading is paused until you resume it.</p>`:u}`;return ue(t,{title:"Ask the room",fields:o,submit:"Ask"},e)}var z={pending:"Saving\u2026",done:"Saved."},Et="data-unsaved",Vc="Not saved yet. Press Enter to save it.",bs=new WeakMap;function N(t,e,s){return Tn(n=>{if(!n)return;let o=n,i=()=>{o.removeAttribute(Et),t.draw()};o.oninput=()=>{o.setAttribute(Et,""),t.say(Vc,"pending")},o.onblur=()=>{bs.has(o)||!o.hasAttribute(Et)||(t.say("","done"),i())},o.onchange=async()=>{if(!o.checkValidity())return t.say(`That was not saved. ${o.validationMessage}`,"refused"),i();let[r,l]=[Gc(o),o.value];o.setAttribute(Et,""),bs.set(o,r),await s(r),bs.get(o)===r&&(bs.delete(o),o.value===l&&i())},queueMicrotask(()=>Jc(o)||Kc(o,e))})}var Ui=t=>t.type==="checkbox"||t.type==="radio";function Gc(t){return Ui(t)?t.checked:t.type!=="number"?t.value:t.value?Number(t.value):null}function Kc(t,e){let s=String(e??"");Ui(t)?t.checked=!!e:(t.value!==s||t.validity.badInput)&&(t.value=s)}function Jc(t){return(t.type==="radio"?Array.from(document.getElementsByName(t.name)):[t]).some(s=>s.hasAttribute(Et))}function v(t){return t.target}var Yc={downloading:"Downloading Cloudflare's program\u2026",starting:"Getting a public address\u2026",up:"The public address is on",down:"Reconnecting the public address\u2026",failed:"There is no public address"},Hi={quick:"It is free, suits up to about 100 phones, and changes whenever Pit starts.",named:"It comes from your Cloudflare account, and stays the same.",command:"It comes from the command that Pit was started with."},Ot=t=>t.views.console.network.tunnel;function Nn(t){return a`<button class="primary" @click=${()=>t.show(Vi)}>Get a public address</button>`}function ji(t){let e=t.views.console.network.tunnel;if(!e||e.state==="off")return null;let{state:s,kind:n}=e,o={downloading:a`<progress aria-label="Download" value=${e.progress}></progress>`,starting:a`<p class="muted">The QR code changes once Pit has checked that the address works.</p>`,up:a`<p class="muted">${Hi[n]}</p>`,down:a`<p class="muted">If it comes back changed, the projector tells students what to do.</p>`,failed:u},i=a`<button class="quiet" @click=${()=>t.show(Rn)}>${n==="named"?"Change the token":"Use a lasting address"}</button>`;return a`
    <section class="card stack tunnel" aria-label="Public address">
      <h2 role="status">${Yc[s]}</h2>
      ${o[s]}
      ${n==="command"?u:zc(t)}
      <div class="row wrapping">
        <button @click=${()=>Qc(t)}>Turn off</button>
        ${n==="command"?u:i}
      </div>
    </section>`}function Wi(t){let e=t.views.console.network.tunnel;if(!e?.problem)return null;let s=e.problem.code==="bad_token"?Rn:Vi;return a`
    <div class="spread wrapping">
      <span>${e.problem.message}</span>
      ${e.state==="failed"?a`<button class="primary" @click=${()=>t.show(s)}>Try again</button>`:u}
    </div>`}function zc(t){let e=s=>t.send({type:"remember_tunnel",at_start:s},z);return a`
    <label class="check">
      <input type="checkbox" ${N(t,Ot(t).at_start,e)}> Get one whenever Pit starts
    </label>`}function Qc(t){let e=()=>t.send({type:"stop_tunnel"}),{state:s,connections:n}=Ot(t);if(!n&&s!=="up"&&s!=="down")return e();let i=`This cuts off ${n?$(n,"device"):"any phones that use it"}. Their seats are kept, but they can come back only if they can reach this computer.`;w(t,{question:"Turn the public address off?",detail:i,yes:"Turn off"},e)}function Vi(t){let{kind:e}=Ot(t),s=a`
    <button type="button" class="quiet" @click=${()=>t.show(Rn)}>
      ${e==="named"?"Change the token":"I have more than 100 students"}
    </button>`;return S(t,"Get a public address",a`
      <p>Phones then reach Pit over the internet, from any Wi-Fi or mobile data. ${Hi[e]}</p>
      ${Gi(t,u,e==="command"?u:s)}`)}function Rn(t){let{kind:e,own_url:s}=Ot(t),n=a`
    <label class="field">
      The command or token
      <input name="token" type="password" required autocomplete="off" data-focus>
      <span class="muted">It is kept on this computer, and never shown again.</span>
    </label>`,i=a`<button type="button" class="quiet" @click=${()=>t.submit({type:"stop_tunnel",forget_token:!0})}>Forget the token and turn off</button>`;return S(t,"A lasting address",a`
      <p>It stays the same all term, and has room for a hall. It needs a Cloudflare account with a domain name, which your IT staff may have.</p>
      <ol class="points">
        <li>In that account, create a tunnel.</li>
        <li>Copy the command that Cloudflare shows, and paste it below.</li>
        <li>Give the tunnel a public hostname, with <b>${s}</b> as its service.</li>
      </ol>
      ${Gi(t,n,e==="named"?i:u)}`)}function Gi(t,e,s){let{kind:n,installed:o,at_start:i}=Ot(t),[r,l]=n==="command"?["The tunnel's provider",!1]:["Cloudflare",!o],c=be(async({token:h="",remember:f})=>{let{ok:m}=await t.submit({type:"start_tunnel",token:h,download:l});m&&n!=="command"&&t.send({type:"remember_tunnel",at_start:!!f})}),d=a`
    <label class="check"><input type="checkbox" name="remember" ?checked=${i}> Do this whenever Pit starts</label>`;return a`
    <form class="stack" @submit=${c}>
      ${e}
      <ul class="points">
        <li>
          <b>${r} can read the traffic:</b> names, trades, answers, and any student IDs that are typed.
          Rosters and grades pass through only if you open the console on another device.
        </li>
        <li><b>Campus policy may apply</b> to student data and to tunnels. If in doubt, ask your IT staff.</li>
        ${l?a`<li><b>Pit downloads a program,</b> Cloudflare's own cloudflared, and checks it before running it.</li>`:u}
      </ul>
      ${n==="command"?u:d} ${le(t)}
      <div class="row wrapping">
        <button class="primary">${l?"Agree, download and start":"Agree and start"}</button>
        ${s}
      </div>
    </form>`}function Ki(t){let{console:e,people:s,class:n}=t.views,o=Ce(t.views).filter(c=>c.state==="stopped"),i=c=>s.students[c]?.name,r=a`
    <div class="spread wrapping">
      <span>This class has lain idle for ${$(e.idle_hours??0,"hour")}. Resume it, or start anew?</span>
      <span class="row">
        <button class="primary" @click=${()=>t.send({type:"new_class",course:e.course})}>Start a new class</button>
        <button @click=${()=>t.send({type:"open_class",code:n.code})}>Resume this one</button>
      </span>
    </div>`,l=[t.link.online?null:"The connection to Pit is lost. If its window was closed, start it again: nothing is lost.",e.problem,e.erasing&&"Pit is erasing what you deleted. You can carry on meanwhile.",Wi(t),e.idle_hours===null?null:r,...o.map(({number:c})=>`A fault in Pit stopped table ${c}. No money moves there, and the other tables play on. The window that Pit runs in has the details.`),...e.flagged_pairs.map(({students:c,trades:d})=>`${c.map(i).join(" and ")} have traded with each other at absurd prices ${d} times.`)].filter(Boolean);return l.length?a`<div class="stack" role="alert">${l.map(c=>a`<div class="problem">${c}</div>`)}</div>`:u}var Ji=t=>a`
  <label class="field">Its name <input name="title" value=${t} maxlength="60" required data-focus placeholder="Such as FIN 301, Spring"></label>`;function Qe(t,e,s=()=>{}){return a`<button @click=${()=>t.show(()=>Xc(t,s))}>${e}</button>`}function Xc(t,e){let{code:s,rehearsal:n}=t.views.class,o=a`
    <p>A course gives its classes one roster, one grade and a season. Students keep their names and their results.</p>
    ${Ji("")}
    ${t.views.console.course||n?u:a`<label class="check"><input type="checkbox" name="add" checked> Put this class into it</label>`}`;return ue(t,{title:"A new course",fields:o,submit:"Make the course"},async({title:i,add:r})=>{let{ok:l,code:c=""}=await t.submit({type:"new_course",title:i});l&&(r&&await t.send({type:"add_to_course",course:c,code:s}),location.assign("#course"),e(c))})}function Yi(t,{code:e,title:s}){let n=()=>ue(t,{title:"Rename the course",fields:Ji(s),submit:"Save"},o=>t.submit({type:"rename_course",course:e,...o}));return a`<button class="quiet" @click=${()=>t.show(n)}>Rename</button>`}function zi(t,{code:e}){let s=()=>{let{courses:o,open_classes:i}=t.views.console,r=o.find(d=>d.code===e);if(!r)return"It has been erased already.";let{length:l}=r.classes,c=r.classes.some(d=>i.includes(d))?" One is open now.":"";return{question:`Erase ${r.title}?`,detail:`Its roster, its grades and its ${$(l,"class","classes")} are erased for good, with every student's results.${c} Download anything that you need first.`,yes:"Erase for good",careful:!0}},n=()=>t.send({type:"delete_course",course:e},{done:"The course is erased.",slow:!0});return a`
    <section class="card spread wrapping" aria-label="Erase">
      <p class="muted">When the term is over, you can erase all that Pit holds about these students.</p>
      <button @click=${()=>w(t,s,n)}>Erase the course…</button>
    </section>`}function G(t,e){let s=async()=>{(await t.send(e)).ok&&location.assign("#class")};if(!(On(t.views).length||Ye(t.views))||t.views.class.phase==="ended")return s();let o=!e.bots&&e.type!=="leave_rehearsal",i={label:"Put it away",run:s},r=o?[{label:"Keep it running too",run:()=>Pn(t,e)}]:[],[l,c]=Ye(t.views)?[...r,i]:[i,...r];return w(t,()=>({question:l===i?"Put this class away first?":"Keep this class running too?",detail:`${Bn(t.views)} If you put it away, it is kept, and you can reopen it.`,yes:l.label,instead:c}),l.run)}async function Pn(t,e){let s=await t.send({...e,alongside:!0});s.ok&&location.assign(fs(s.code??String(e.code),!1))}function Bn(t){let{length:e}=On(t),s=`${$(e,"student")} ${e===1?"is":"are"}`;return Ye(t)?"Students may still come to play this one on their own, and its link works only while it runs.":!O(t)&&!I(t).length?e?`${s} connected to this one.`:"":e?`${s} playing a hand in this one right now.`:"A hand of this one is being played."}var Qi=30,Zc=[1,3,10];function $s(t){return a`<button @click=${()=>G(t,{type:"new_class",bots:Qi})}>Rehearse with ${Qi} bots</button>`}function Xi(t){let{rehearsal:e,settings:s,phase:n}=t.views.class;if(!e||n==="ended")return u;let{classes:o,real_class:i}=t.views.console,r=o.find(({code:c})=>c===i),l=c=>a`
    <button aria-pressed=${s.speed===c} @click=${()=>t.send({type:"configure",speed:c})}>
      ${c===1?"Real time":`${c}\xD7 speed`}
    </button>`;return a`
    <section class="card spread wrapping rehearsal" aria-label="Rehearsal">
      <p><b>This is a rehearsal.</b> It never counts for grades.${r?` ${r.title||"Your real class"} waits as you left it.`:""}</p>
      <div class="row" role="group" aria-label="Clock">${Zc.map(l)}</div>
      <button @click=${()=>G(t,{type:"leave_rehearsal"})}>Start the real class</button>
    </section>`}function Zi(t){let e=URL.createObjectURL(t);Object.assign(document.createElement("a"),{href:e,download:t.name}).click(),setTimeout(()=>URL.revokeObjectURL(e),6e5)}var In=()=>new URLSearchParams(location.search).get("class");function er(t,e){(In()||e)&&In()!==t&&history.replaceState(history.state,"",`?class=${t}${location.hash}`)}function ws(t){let e=In();return e?`${t}${t.includes("?")?"&":"?"}class=${encodeURIComponent(e)}`:t}var Ln=Re||!matchMedia("(pointer: coarse) and (max-width: 40rem)").matches;var tr="Pit did not answer. Check that it is running, then try again.",el="Pit could not make this file. The window that it runs in says why. Nothing is lost.",sr="You are signed out. Double-click Start Pit again, or run pit link.";async function F(t,e){let s=await fetch(ws(t),e).catch(()=>null),n=await s?.json().catch(()=>null);if(s?.ok&&n)return n;throw new Error(n?.message??(s?.status===403?sr:tr))}async function nr(t){let e=await fetch(t).catch(()=>null),s=await e?.blob().catch(()=>null);if(!e||!s)throw new Error(tr);if(!e.ok)throw new Error(e.status===403?sr:el);let[,n]=e.headers.get("Content-Disposition")?.split("filename=")??[];return new File([s],n,{type:s.type})}var Pe=(t,e,s)=>F(t,{method:"POST",headers:{"Content-Type":e},body:s});var Nt=new Set,Ct=!1;function ys(t,e,s){return a`
    ${Object.entries(s).map(([n,[o,i]])=>Dn(t,`${e}/export.${n}${Ct?"?anonymous":""}`,o,i))}
    <label class="check"><input type="checkbox" .checked=${Ct} @change=${()=>Ct=!Ct}> Leave out typed names and IDs</label>
    ${Ct?a`<p class="muted">The words of written answers are left out too, since they may name someone.</p>`:u}`}function Dn(t,e,s,n,o=i=>i()){let i=r=>{r.preventDefault(),o(()=>Nt.has(e)||tl(t,e))};return a`
    <a class="button download ${Nt.has(e)?"making":""}" href=${e} download @click=${i}>
      ${s} <small class="muted" aria-live="polite">${Nt.has(e)?"Making the file\u2026":n}</small>
    </a>`}async function tl(t,e){Nt.add(e),t.draw(),await t.attempt(async()=>{let s=await nr(e);Zi(s),t.say(`${s.name} is in your browser's downloads.`,"done")}),Nt.delete(e)}var sl={html:["Report","Opens in a browser, and prints to PDF"],pptx:["Debrief as PowerPoint","Charts that you can edit, with notes"],students:["Data for students","Safe to hand out: no names, answers or grades"],xlsx:["Excel workbook","Standings, hands, trades and quotes"],csv:["Trades as CSV","A row for each trade"],json:["Hands as JSON","Every hand in full"]};function or(t){let{code:e,finished_hands:s}=t.views.class,n=t.views.people.ranked_by==="average",o=Ri(t.views).map(({rank:r,name:l,bot:c,bank_cents:d,hands:h,average_cents:f})=>a`
      <tr>
        <td>${r}</td>
        <th scope="row">
          <bdi>${l}</bdi>${ds(c)}
          ${n?a`<br><small class="muted">${$(h,"hand")} · bank ${Je(d)}</small>`:u}
        </th>
        <td class="figure">${n?Si(f):Je(d)}</td>
      </tr>`),i=a`
    ${n?a`<p class="muted">Students have played different numbers of hands, so the score is ${Ni}.</p>`:u}
    <table class="listing">
      <tr><th scope="col" class="rank">Rank</th><th scope="col">Name</th><th scope="col" class="figure">${n?"Score":"Bank"}</th></tr>
      ${o}
    </table>`;return a`
    <div class="columns">
      <section class="card stack">
        <div class="spread"><h2>Standings</h2>${s.length?a`<a class="button" href="/replay/${e}">Replay a hand</a>`:u}</div>
        ${nl(t)}
        ${o.length?i:a`<p class="muted">They appear after the first hand for money.</p>`}
      </section>
      <section class="card stack">
        <h2>Download</h2>
        ${Mn(t,e)}
        <p class="muted">Grades, as a file for your gradebook, are under <a href="#roster">${t.views.console.course?"Course":"Roster"}</a>.</p>
      </section>
    </div>`}function nl(t){let e=()=>t.views.class.finished_hands.slice(-1)[0],s=e();if(!s||O(t.views)||L(t.views))return u;let n=()=>e()!==s||O(t.views)?`Hand ${s} can no longer be struck: the class has moved on.`:{question:`Strike hand ${s}?`,detail:"At every table, each bank goes back to what it was before this hand. The hand is left out of the grades, the debrief, replays and downloads. This cannot be undone.",yes:"Strike the hand",careful:!0},o=()=>t.send({type:"strike_hand",number:s},{done:`Hand ${s} no longer counts.`});return a`
    <div class="spread wrapping">
      <p class="muted">If the last hand was spoilt, by collusion for example, you can take it back.</p>
      <button @click=${()=>w(t,n,o)}>Strike hand ${s}…</button>
    </div>`}function Mn(t,e){return ys(t,`/console/classes/${e}`,sl)}function ir(t){let{classes:e,open_classes:s}=t.views.console,n=t.views.class.code,o=[...new Set([...s,n])],i=l=>a`
    <a class="button" href=${Fn(t,l)} aria-current=${l===n?"page":"false"}>
      ${e.find(c=>c.code===l)?.title||"Class"} · ${l}
    </a>`,r=t.views.class.settings.title?u:a`<a href="#settings">Name this one</a>`;return o.length>1?a`<div class="row"><nav class="row open-classes" aria-label="Open classes">${o.map(i)}</nav>${r}</div>`:u}var Fn=(t,e)=>fs(e,e===t.views.console.open_classes[0]);function rr(t){let{course:e,courses:s,is_owner:n}=t.views.console,o=a`<button @click=${()=>G(t,{type:"new_class"})}>Start one outside the course</button>`;return a`
    <section class="stack">
      <div class="spread wrapping">
        <h2>All classes</h2>
        <div class="row">
          <button @click=${()=>G(t,{type:"new_class",course:e})}>Start a new class</button>
          ${e&&n?o:u}
          <button @click=${()=>Pn(t,{type:"new_class",course:e})}>Run a second class</button>
          ${$s(t)} ${s.length?u:Qe(t,"Make a course")}
        </div>
      </div>
      ${_(t.views.console.classes,"code",i=>ol(t,i))}
    </section>`}function ol(t,{code:e,title:s,opened_at:n,rehearsal:o,ended:i,students:r,hands:l}){let c=s||`Class ${e}`,{open_classes:d,courses:h,is_owner:f}=t.views.console,m=h.find(qe=>qe.classes.includes(e)),[p,b]=[e===t.views.class.code,d.includes(e)],x=new Date(n*1e3).toLocaleString(void 0,{dateStyle:"medium",timeStyle:"short"}),k=[b&&!i&&"open now",o&&"rehearsal",i&&"ended"].filter(Boolean),C=()=>{if(!t.views.console.classes.some(qa=>qa.code===e))return"It has been deleted already.";let qe=p?Bn(t.views):b&&!i?"It is open alongside this one.":"";return{question:`Delete ${c}${qe?", which is in use":""}?`,detail:`${qe} Its players, hands and results are erased for good.${m?` The grades and the season in ${m.title} will change.`:""} Download anything that you need first.`,yes:"Delete for good",careful:!0}},ne={question:`Put ${c} away?`,detail:"Any hand is paused, and phones can no longer get in. It is kept, and you can reopen it.",yes:"Put it away"},rt=()=>w(t,ne,async()=>{(await t.send({type:"put_away",code:e})).ok&&p&&location.assign("/console#past")}),Ma=()=>a`${Mn(t,e)}<p role="status">${t.notice?.text}</p>`,Fa=a`
    <a class="button" href="/debrief/${e}" target=${p?de:`pit-projector${e}`}>Debrief</a>
    ${p||b||m?u:a`<a class="button" href="${Fn(t,e)}#roster">Grades</a>`}
    <button @click=${()=>t.show(()=>S(t,`Download ${c}`,Ma()))}>Download</button>`;return a`
    <section class="card spread wrapping" aria-label=${c}>
      <div>
        <h3>${c} ${k.map(qe=>a`<span class="tag">${qe}</span> `)}</h3>
        <p class="muted">${m?a`<bdi>${m.title}</bdi> · `:u}${x} · ${s?`${e} \xB7 `:""}${$(r,"player")} · ${$(l,"hand")}</p>
      </div>
      <div class="row">
        ${b?u:a`<button @click=${()=>G(t,{type:"open_class",code:e})}>Reopen</button>`}
        ${b&&!p?a`<a class="button" href=${Fn(t,e)}>Go to it</a>`:u}
        ${b&&d.length>1?a`<button @click=${rt}>Put away</button>`:u}
        ${l?Fa:u}
        ${f?a`<button @click=${()=>w(t,C,()=>t.send({type:"delete_class",code:e},{done:"The class is erased.",slow:!0}))}>Delete</button>`:u}
      </div>
    </section>`}function $e(t,e,s=""){return a`<button class=${s} @click=${i=>v(i).nextElementSibling.click()}>${t}</button><input type="file" hidden @change=${i=>{let r=v(i);r.files?.length&&e(r.files[0]),r.value=""}}>`}function we(t,e,s,n={}){let o=new URLSearchParams({...n,file:e.name});return Pe(`${t}?${o}`,"application/octet-stream",e.slice(0,s+1))}function vs(t,e){let s=e.message.split(`
`),n=a`${s.map(o=>a`<p class="problem">${o}</p>`)}<p>Nothing has changed.</p>`;t.show(()=>S(t,"That file cannot be used",n))}var ks="/console/roster",il=4e3,ar=(t="",e=ks)=>({code:t,url:e,course:e===ks?"":t,report:null,showsNames:!1,search:"",upload:null,reading:null,uploadProblem:"",problem:""}),g=ar(),qn=0,Un=0;addEventListener("hashchange",()=>cr());function cr(...t){Object.assign(g,ar(...t)),qn+=1,clearTimeout(Un)}function _s(t,e,s){g.code!==e&&(cr(e,s),Xe(t))}async function Xe(t){let e=++qn;clearTimeout(Un);let s=new URLSearchParams(g.showsNames?"names":"");g.report?.revision&&!!g.report.names===g.showsNames&&s.set("has",g.report.revision);let n=await F(`${g.url}?${s}`).catch(o=>o);e===qn&&(g.problem=n instanceof Error?n.message:"",n.code===g.code&&(g.report=n),lr(t),t.draw())}function lr(t){Un=setTimeout(()=>(document.hidden||t.views.class.clock_rate?lr:Xe)(t),il)}function xs(t,e){Object.assign(g,{showsNames:e,search:""}),!e&&g.report&&(g.report.names=null),t.draw(),Xe(t)}async function P(t,e,s,n=!1){let{ok:o}=await t.send(e,{done:s,slow:n});return g.code&&await Xe(t),o}async function Ze(t,e,s){let n={file:e};Object.assign(g,{upload:s?g.upload:null,uploadProblem:"",reading:n}),t.draw();let o=g.report?.max_upload_bytes??e.size,i=await we(`${g.url}/upload`,e,o,s).catch(l=>l);if(g.reading!==n)return;let r=i instanceof Error;Object.assign(g,{reading:null,uploadProblem:r?i.message:"",upload:r?null:{...i,file:e}}),t.draw()}function j({id:t,email:e,login:s}){return[t,e||s].filter(Boolean).join(" \xB7 ")}var rl={canvas:["Canvas",""],moodle:["Moodle",""],blackboard:["Blackboard","Afterwards, edit the new column: make it a score, and give it its points."],brightspace:["Brightspace","Tick \u201CCreate new grade item\u201D as you import it."]},Ts="pit-column-for-each-class";function As(t,e){let s=async r=>{(e.rule.zero_for_absent||g.course)&&await Xe(t);let l=g.report?.warning;if(!l)return r();w(t,{question:"Some players are not resolved",detail:l,yes:"Download anyway",careful:!0},r)},[n,o]=g.course?[g.url,X(Ts)?"?each_class":""]:[`/console/classes/${e.code}`,""],i=Object.entries(rl).map(([r,[l,c]])=>{let{written:d,unwritten:h,match_by:f}=e.gradebooks[r],m=`File for ${l}`,p=f?`Map them by \u201C${f}\u201D.`:c,b=`${$(d,"student")}${d&&p?`. ${p}`:""}`;return a`
      ${d?Dn(t,`${n}/export.${r}${o}`,m,b,s):a`<button class="button download" disabled>${m} <small class="muted">${b}</small></button>`}
      ${h?ll(t,e,r,`${h} not in the ${l} file`):u}`});return a`<section class="card stack rule" aria-label="Gradebook">
    <h2>Gradebook</h2>
    ${g.course?al():u}
    <p class="muted">${cl(e)}</p>
    ${e.warning?a`<p class="problem">${e.warning}</p>`:u}
    ${i}
  </section>`}function al(){let t=(e,s)=>a`<label class="check"><input type="radio" name="columns" .checked=${!!X(Ts)===e} @change=${()=>W(Ts,e)}> ${s}</label>`;return a`<fieldset aria-label="Columns">${t(!1,"One column for the term")} ${t(!0,"A column for each class")}</fieldset>`}function cl({rule:t}){return g.course&&X(Ts)?"Each column has its class's date and code, so a later file replaces only that class's scores. Nothing is dropped.":t.item_typed?`Importing replaces the scores in any column called \u201C${t.item}\u201D.`:g.course?"After another class, a file makes a new column. To keep one column up to date, type a name under \u201CGradebook column\u201D.":"The column has this class's date and code, so it replaces no other class's scores."}function ll(t,{names:e},s,n){let o=e?.unwritten[s].map(({player:i,who:r,score:l,reason:c})=>a`<li><b>${[i,r].filter(Boolean).join(", ")}</b>${l===null?u:` (score ${l})`} <span class="muted">${c}</span></li>`);return a`
    <details class="missing">
      <summary>${n}</summary>
      ${o?a`<ul class="plain-list stack scrolling" tabindex="0">${o}</ul>`:a`<button class="quiet" @click=${()=>xs(t,!0)}>Show who they are</button>`}
    </details>`}var Hn=6,ul=2,dl=[["name","Name"],["id","Student ID"],["email","E-mail"],["login","Login"],["section","Section"]],hl=["first","last","section"];function ur(t,e){let{file:s,problem:n,notes:o,students:i}=e,r=()=>{Object.assign(g,{upload:null,reading:null}),t.draw()},l=be(async({others:c,section:d=""})=>{let{course:h}=g;if(!await P(t,{...h?{type:"use_course_roster",course:h,keep_others:c==="keep",section:d}:{type:"use_roster"},upload:e.upload},"The roster is saved."))return;r();let{phase:m,settings:p}=t.views.class;!h&&m!=="ended"&&!p.ask_identity&&t.send({type:"configure",ask_identity:!0},{done:"The roster is in use, and phones ask for an ID."})});return a`
    <section class="understood stack" aria-label="What Pit understood" aria-busy=${!!g.reading}>
      <h3>${n?"No students yet":$(i.length,"student")} in ${s.name}</h3>
      <div class="inline-form">${pl(t,e)} ${ml(t,e)}</div>
      ${gl(t,e)}
      <p class="problem" role="alert">${n??u}</p>
      ${o.length?a`<ul class="notes" aria-label="Notes">${o.map(c=>a`<li>${c}</li>`)}</ul>`:u}
      ${i.length?bl(i):u}
      <form class="stack" @submit=${l}>
        ${g.course&&i.length?fl(e):u}
        <div class="row">
          <button class="primary" ?disabled=${!!(n||g.reading)}>Use this roster</button>
          <button type="button" @click=${r}>Cancel</button>
        </div>
      </form>
    </section>`}function fl({adds:t=0,drops:e=0,students:s}){let n=a`
    <fieldset>
      <legend>${$(e,"student")} on the course's roster ${e===1?"is":"are"} not in this file.</legend>
      <label class="check"><input type="radio" name="others" value="drop" required> They have dropped the course</label>
      <label class="check"><input type="radio" name="others" value="keep"> Keep them: this file is only part of it</label>
    </fieldset>`,o=a`
    <label class="field">If they are one section of several, its name <input name="section" maxlength="60"></label>`;return a`
    <p>It adds ${$(t,"student")} to the course.</p>
    ${e?n:u} ${s.some(i=>i.section)?u:o}`}var jn=(t,e)=>_(t,0,([s,n])=>a`<option value=${s} .selected=${E(s===`${e}`)}>${n}</option>`);function pl(t,e){return e.sheets.length<2?u:a`
    <label class="field">
      Sheet <select @change=${n=>{e.sheet=Number(v(n).value),Ze(t,e.file,{sheet:`${e.sheet}`})}}>${jn(Object.entries(e.sheets),e.sheet)}</select>
    </label>`}function ml(t,e){let s=o=>{e.header_line=Number(v(o).value),Ze(t,e.file,{sheet:`${e.sheet}`,header_line:`${e.header_line}`})},n=Object.entries(e.top_lines).map(([o,i])=>[o,`Line ${o}: ${i}`]);return a`
    <label class="field">
      Headings <select @change=${s}>${jn([["0","It has none"],...n],e.header_line)}</select>
    </label>`}function gl(t,e){let s=(o,i)=>{for(let r of e.columns)r.role===i&&!hl.includes(i)&&(r.role=null);o.role=i||null,Ze(t,e.file,{sheet:`${e.sheet}`,header_line:`${e.header_line}`,roles:e.columns.map(r=>r.role).join()})},n=e.columns.map((o,i)=>{let r=o.heading||`Column ${i+1}`;return a`
      <tr class=${o.role?"":"muted"}>
        <th scope="row">
          <bdi>${r}</bdi> ${o.guessed?a`<span class="tag">a guess</span>`:u}
          <small class="muted">${o.samples.join(" \xB7 ")||"Empty"}</small>
        </th>
        <td>
          <select aria-label="Read ${r} as" @change=${l=>s(o,v(l).value)}>
            ${jn([["","Not read"],...e.labels],o.role??"")}
          </select>
        </td>
      </tr>`});return a`
    <div class="scrolling file-columns" role="group" aria-label="Columns">
      <table class="listing">
        <tr><th scope="col">Its ${$(n.length,"column")}</th><th scope="col">Read as</th></tr>
        ${n}
      </table>
    </div>`}function bl(t){let e=dl.filter(([o])=>t.some(i=>i[o])),s=o=>o.map(i=>a`<tr>${e.map(([r])=>a`<td>${i[r]}</td>`)}</tr>`),n=Math.max(0,t.length-Hn-ul);return a`
    <div class="scrolling" tabindex="0" role="group" aria-label="The first and last students">
      <table class="listing">
        <tr>${e.map(([,o])=>a`<th scope="col">${o}</th>`)}</tr>
        ${s(t.slice(0,Hn))}
        ${n?a`<tr><td class="muted" colspan=${e.length}>and ${n} more</td></tr>`:u}
        ${s(t.slice(Hn+n))}
      </table>
    </div>`}var $l={question:"Stop using this roster?",detail:"What students typed is kept, and matches any roster that you upload later.",yes:"Stop using it"};function Ss(t,e){let s=t.views.class.settings.ask_identity,n=c=>t.send({type:"configure",ask_identity:c},z),o=()=>P(t,{type:"use_roster",upload:null},"The class has no roster now."),i=$e(e.enrolled?"Upload another":"Upload a roster",c=>Ze(t,c),e.enrolled||g.upload?"":"primary"),r=a`
    <label class="check">
      <input type="checkbox" ${N(t,s,n)}> Ask students for their ID or e-mail address
    </label>
    ${e.enrolled&&!s?a`<p class="problem">Students are matched by what they type, so tick this box too.</p>`:u}`,l=e.enrolled?`${$(e.enrolled,"student")} on the roster.${g.course?" Upload it again as they add and drop.":""}`:`${g.course?"A club needs none. For grades, export":"Export"} your gradebook from Canvas, Moodle, Blackboard or Brightspace, or use a list of your own, as CSV or Excel.`;return a`
    <section class="card stack" aria-label="Roster">
      <div class="spread wrapping">
        <h2>Roster</h2>
        <div class="row">
          ${e.enrolled&&!g.course?a`<button class="quiet" @click=${()=>w(t,$l,o)}>Stop using it</button>`:u}
          ${i}
        </div>
      </div>
      <p class="muted" role="status">${g.reading?`Reading ${g.reading.file.name}\u2026`:l}</p>
      <p class="problem" role="alert">${g.uploadProblem||u}</p>
      ${g.upload?ur(t,g.upload):u}
      ${g.course&&(e.enrolled||g.course!==t.views.console.course)?u:r}
    </section>`}var wl={attended:["Attended","Full marks for joining"],took_part:["Took part","Full marks for any quote, trade or answer"],weighted:["By how much they did","Hands, actions and answers, each with a weight"]},yl={hands:["Hands played","with an action of their own"],actions:["Actions","quotes, takes and passes"],answers:["Questions answered","right or wrong"],profit:["Profit","by rank; much of it is luck"]};function Es(t,e){let[{rule:s},{course:n}]=[e,g],o=n?{type:"set_course_rule",course:n}:{type:"set_grade_rule"},i=d=>P(t,{...o,...d},"Saved."),r=d=>N(t,s[d],h=>i({[d]:h})),l=([d,[h,f]])=>a`
    <label class="check">
      <input type="radio" name="basis" ${N(t,s.basis===d,()=>i({basis:d}))}>
      <span>${h} <small class="muted">${f}</small></span>
    </label>`,c=n?a`
      <label class="check">
        Drop each student's lowest <input type="number" name="drop_lowest" required min="0" max="100" ${r("drop_lowest")}>
      </label>
      <p class="muted">The term's score is the mean of a student's classes. A missed one counts as 0.</p>`:a`
      <label class="check">
        <input type="checkbox" name="zero_for_absent" ${r("zero_for_absent")}> Give absent students 0, not a blank
      </label>`;return a`
    <section class="card stack rule" aria-label="Score for taking part">
      <h2>Score for taking part</h2>
      <fieldset aria-label="What earns a score">${Object.entries(wl).map(l)}</fieldset>
      ${s.basis==="weighted"?vl(e,r):u}
      <div class="inline-form">
        <label class="field">Gradebook column <input name="item" maxlength="60" ${r("item")}></label>
        <label class="field">Out of <input type="number" name="points" required min="1" max="100" ${r("points")}></label>
      </div>
      ${c} ${kl(e)}
    </section>`}function vl({parts:t},e){let s=([n,[o,i]])=>a`
    <tr>
      <th scope="row">${o} <small class="muted">${i}</small></th>
      <td><input type="number" name="${n}_weight" aria-label="${o}: weight" required min="0" max="100" ${e(`${n}_weight`)}></td>
      <td>
        ${n==="profit"?a`<span class="muted">1st</span>`:a`<input type="number" name="${n}_target" aria-label="${o}: full marks at" min="1" max="10000"
                placeholder=${t?.[n].target||"all"} ${e(`${n}_target`)}>`}
      </td>
      ${t?a`<td class="figure">${t[n].points}</td>`:u}
    </tr>`;return a`
    <details>
      <summary>Weights and targets</summary>
      <table class="listing">
        <tr>
          <th scope="col">Part</th><th scope="col">Weight</th><th scope="col">Full at</th>
          ${t?a`<th scope="col" class="figure">Points</th>`:u}
        </tr>
        ${Object.entries(yl).map(s)}
      </table>
      <p class="muted">
        An empty “Full at” follows the class. A part that nobody has had a chance at gives its points to the others.
        Practice hands and automatic quotes never count.
      </p>
    </details>`}function kl({bands:t,rule:e}){let s=Math.max(1,...t),n=i=>T(i*e.points/t.length),o=t.map((i,r)=>a`
      <tr>
        <th scope="row">${n(r)} to ${n(r+1)}</th>
        <td><span class="band" style="width: ${80*i/s}%"></span> ${T(i)}</td>
      </tr>`);return a`<table class="bands"><caption>Students by score</caption>${o.reverse()}</table>`}function dr(t,{code:e,invitations:s}){let n=({invitation:o,label:i,used:r})=>{let l={question:`Revoke the link for ${i}?`,detail:r?"They are signed out at once. A class that they are running goes on.":"It stops working.",yes:"Revoke it"},c=()=>t.send({type:"revoke_invitation",course:e,invitation:o},{done:"Revoked."});return a`
      <li class="spread wrapping unplaced">
        <p><bdi>${i}</bdi> <span class="tag">${r?"signed in":"not used yet"}</span></p>
        <button @click=${()=>w(t,l,c)}>Revoke<span class="unseen">: ${i}</span></button>
      </li>`};return a`
    <section class="card stack" aria-label="Assistants and colleagues">
      <div class="spread wrapping">
        <h2>Assistants and colleagues</h2>
        <button @click=${()=>t.show(()=>_l(t,e))}>Make a link</button>
      </div>
      <p class="muted">A link lets one person run, grade and export this course. They see no other, and can delete nothing.</p>
      ${s.length?a`<ul class="plain-list">${_(s,"invitation",n)}</ul>`:u}
    </section>`}function _l(t,e){let s=a`
    <label class="field">Who is it for? <input name="label" maxlength="60" required data-focus></label>
    <p class="muted">Whoever opens it first gets this course's console, so keep the next screen off the projector.</p>`;return ue(t,{title:"Make a link",fields:s,submit:"Show the link"},({label:n})=>t.attempt(async()=>{let o=new URLSearchParams({label:n}),{url:i,days:r}=await F(`/console/courses/${e}/invitations?${o}`,{method:"POST"});t.show(()=>S(t,`The link for ${n}`,xl(t,i,r)))}))}function xl(t,e,s){return a`
    <input readonly aria-label="The link" value=${e} data-focus @focus=${o=>v(o).select()}>
    <p>Copy it now, since Pit does not keep it. It works once, within ${s} days.</p>
    ${t.views.console.network.public_url?u:a`<p class="muted">It leads to the address that this computer has today. If that changes, make another.</p>`}`}function et({opened_at:t}){return new Date(t*1e3).toLocaleDateString(void 0,{day:"numeric",month:"short"})}function Os({kind:t,sections:e}){return e.join(" and ")||{graded:"Everyone",make_up:"Make-up",not_graded:"No grade"}[t]}function ee(t){return`${et(t)} \xB7 ${t.title||t.code}`}var Cs="section:";function hr(t,e,s){let{classes:n,is_owner:o}=t.views.console,i=r=>{let l=n.find(m=>m.code===r),c=s.classes.find(m=>m.code===r);if(!l)return u;let d=l.title||`Class ${r}`,h=c?.came?`${c.came} came`:"no player is matched yet",f=c?`${h}${c.absent?` \xB7 ${c.absent} absent`:""}`:"Nobody has joined yet";return a`
      <li class="spread wrapping unplaced">
        <div>
          <p><a href="/console?class=${r}#results"><bdi>${d}</bdi></a></p>
          <p class="muted">${et(l)} · ${f}</p>
        </div>
        <div class="row">
          ${c?Tl(t,s,c):u}
          ${o?Al(t,e,r,d):u}
        </div>
      </li>`};return a`
    <section class="card stack" aria-label="Classes">
      <h2>${$(e.classes.length,"class","classes")}</h2>
      ${e.classes.length?a`<ul class="plain-list scrolling">${R(e.classes,r=>r,i)}</ul>`:u}
      ${o?Sl(t,e):u}
    </section>`}function Tl(t,e,s){let{code:n,counts_for:o,section:i}=s,r=o==="section"?Cs+i:o,l=new Set([...e.sections,...o==="section"?[i]:[]]),c=[["automatic",o==="automatic"?`${Os(s)} (automatic)`:"Automatic"],["everyone","Everyone"],...Array.from(l,h=>[Cs+h,`Only ${h}`]),["make_up","Make-up"],["nobody","No grade"]],d=h=>{let f=h.startsWith(Cs)?{counts_for:"section",section:h.slice(Cs.length)}:{counts_for:h};return P(t,{type:"count_class",course:e.code,code:n,...f},"Saved.")};return a`
    <span class="muted" aria-hidden="true">Counts for</span>
    <select class="audience" aria-label="${ee(s)} counts for" ${N(t,r,d)}>
      ${_(c,0,([h,f])=>a`<option value=${h}>${f}</option>`)}
    </select>`}function Al(t,e,s,n){let o={question:`Take ${n} out of the course?`,detail:"The class is kept. The scores that you typed for it, and the matches that you made in it, are lost.",yes:"Take it out"},i=()=>P(t,{type:"take_from_course",course:e.code,code:s},"Taken out.");return a`<button class="quiet" @click=${()=>w(t,o,i)}>Take out<span class="unseen">: ${n}</span></button>`}function Sl(t,e){let{classes:s,courses:n}=t.views.console,o=new Set(n.flatMap(c=>c.classes)),i=s.filter(c=>!o.has(c.code)&&!c.rehearsal),r=c=>P(t,{type:"add_to_course",course:e.code,code:v(c).value},"Added."),l=c=>a`<option value=${c.code}>${et(c)} · ${c.title||c.code} · ${$(c.students,"player")}</option>`;return i.length?a`
      <select aria-label="Put a stored class into the course" .value=${E("")} @change=${r}>
        <option value="" disabled>Put a stored class into the course…</option>
        ${_(i,"code",l)}
      </select>`:u}var Ns=["duplicate","unknown","nameless"],Be=["left_out","banned"];function Rs(t,e,s,n,o=""){let i=r=>g.search=v(r).value;return a`
    <section class="card stack ${o}" aria-label=${e}>
      <div class="spread wrapping">
        <h2>${e}</h2>
        <button @click=${()=>xs(t,!g.showsNames)}>${g.showsNames?"Hide":"Show"} names and IDs</button>
      </div>
      <ul class="plain-list counts">${s.map(([r,l])=>a`<li><b>${T(r)}</b> ${l}</li>`)}</ul>
      ${n?a`<input type="search" aria-label="Find a student" placeholder="Find by name, ID or alias" @input=${i}> ${n}`:a`<p class="muted">Names stay hidden until you ask, in case this screen is on the projector.</p>`}
    </section>`}function Ps({name:t,id:e,email:s,login:n,section:o},i){return fr(t,e,s,n,o,...i)}function Bs(t,e){let s=t.filter(({name:n,typed:o})=>fr(n,o));return Object.entries({"To resolve":Ns,"Left out":Be}).map(([n,o])=>{let i=s.filter(({verdict:l})=>o.includes(l)),r=R(i,({code:l,student:c})=>`${l} ${c}`,l=>El(l,e(l)));return i.length?a`<h3>${n}</h3><ul class="plain-list scrolling" aria-label=${n}>${r}</ul>`:u})}function El({name:t,typed:e},{notes:s,actions:n}){let o=Object.entries(n).map(([i,r])=>r?a`<button @click=${r}>${i}<span class="unseen">: ${t}</span></button>`:u);return a`
    <li class="spread wrapping unplaced">
      <div>
        <p><b><bdi>${t}</bdi></b>${e?a` typed “${e}”`:u}</p>
        ${s.map(i=>a`<p class="muted">${i}</p>`)}
      </div>
      <div class="row">${o}</div>
    </li>`}function fr(...t){let e=t.join(" ").toLowerCase();return g.search.toLowerCase().split(/\s+/).every(n=>e.includes(n))}var Ol=5,Cl=.15;function Wn({hands:t,actions:e,answers:s}){return!t&&!s?"Has not taken part.":`${$(t,"hand")}, ${$(e,"action")}${s?`, ${$(s,"answer")}`:""}.`}function Vn(t,e){let{edition:s,enrolled:n,names:o}=g.report,{student:i,name:r,typed:l,verdict:c}=e;Gn(t,{name:r,typed:l,detail:`${l?"":"They typed nothing."} ${Wn(e)}`,rows:n?o?.rows??[]:[],match:d=>({type:"match_student",student:i,row:d,edition:s}),undo:c==="chosen"?{type:"undo_match",student:i}:null})}function Gn(t,{name:e,typed:s,detail:n,rows:o,match:i,undo:r,more:l=u}){let c=pr(o,s||e),d=m=>{c=pr(o,v(m).value||s||e)},h=(m,p)=>async()=>await P(t,m,p)&&t.show(null),f=m=>a`
    <button class="button download candidate" @click=${h(i(m),"Matched.")}>
      ${o[m].name}
      <small class="muted">${j(o[m])}${o[m].students.length?" \xB7 has a player already, and both will count":""}</small>
    </button>`;t.show(()=>g.showsNames?S(t,`Who is ${e}?`,a`
            <p class="muted typed">${s?`They typed \u201C${s}\u201D.`:u} ${n}</p>
            ${le(t)}
            ${o.length?a`<input type="search" data-focus aria-label="Search the roster" placeholder="Search the roster" @input=${d}>`:u}
            ${R(c,m=>m,f)}
            <div class="row">
              <button @click=${h(i(null),`${e} gets no grade.`)}>Leave out</button>
              ${r?a`<button @click=${h(r,"Undone.")}>Go by what they typed</button>`:u}
              ${l}
            </div>`):u)}function pr(t,e){let s=mr(e),n=Array.from(s,(i,r)=>s.slice(r,r+2)),o=t.map(i=>{let r=mr(`${i.name}|${i.id}|${i.email}|${i.login}`);return n.filter(c=>r.includes(c)).length/(n.length||1)+Number(r.includes(s))+(i.students.length?0:Cl)});return[...t.keys()].sort((i,r)=>o[r]-o[i]).slice(0,Ol)}function mr(t){return t.normalize("NFKD").replace(/[\s\p{M}]/gu,"").toLowerCase()}function Kn(t,e,{code:s,student:n,name:o,typed:i="",chosen:r,person:l}){let c=(e.names?.rows??[]).filter(p=>p.person!==l),d={type:"match_player",course:e.code,code:s,student:n},h=e.classes.findIndex(p=>p.code===s),f=l&&!e.names?.rows.some(p=>p.person===l),m=a`<button @click=${()=>br(t,e,String(l),o)}>Erase…</button>`;Gn(t,{name:o,typed:i,detail:"Pit remembers this for their other classes.",rows:c.map(p=>({...p,students:p.cells[h][4].map(([b])=>b)})),match:p=>p===null?{...d,left_out:!0}:{...d,person:c[p].person},undo:r?d:null,more:f&&t.views.console.is_owner?m:u})}function gr(t,e){t.show(()=>{let s=g.report,n=s?.names?.rows.find(l=>l.person===e);if(!s||!n)return u;let o=n.name||j(n),i=n.cells.map((l,c)=>l[0]==="not_due"&&!l[4].length?u:Nl(t,s,n,c)),r=n.score===null?"No class counts for them yet.":`${n.score} of ${s.rule.points} for the term.`;return S(t,o,a`
        <p class="typed">${r} <span class="muted">${j(n)}</span></p>
        ${le(t)}
        <ul class="plain-list">${i}</ul>
        <div class="row">
          <button @click=${()=>Pl(t,s,e,o)}>Give a new private code</button>
          ${t.views.console.is_owner?a`<button @click=${()=>br(t,s,e,o)}>Erase…</button>`:u}
        </div>`)})}function Nl(t,e,{person:s,cells:n},o){let[i,r]=[e.classes[o],n[o]],[l,c,,,d]=r,h=p=>P(t,{type:"mark_person",course:e.code,person:s,code:i.code,...p},"Saved."),f=d.map(([p,b,x])=>a`
      <button class="quiet" @click=${()=>Kn(t,e,{code:i.code,student:p,name:b,chosen:x,person:s})}><bdi>${b}</bdi></button>`),m=a`
    <input type="number" aria-label="Score for ${ee(i)}" min="0" max=${e.rule.points} step="any" placeholder=${c??""}
      ${N(t,l==="typed"?c:null,p=>h({score:p}))}>
    <label class="check">
      <input type="checkbox" ${N(t,l==="excused",p=>h({excused:p}))}>
      Excuse<span class="unseen"> ${ee(i)}</span>
    </label>`;return a`
    <li class="spread wrapping unplaced person-class">
      <div>
        <p><b><bdi>${ee(i)}</bdi></b></p>
        <p class="muted">${Rl(e,r)} ${f}</p>
      </div>
      <div class="row">${i.kind==="graded"?m:u}</div>
    </li>`}function Rl({classes:t},[e,,s,n,o]){let i=n===null?"":ee(t[n]);return[e==="made_up"&&`Made up on ${i}.`,e==="not_due"&&(i?`Stands in for ${i}.`:"Does not count."),e==="not_yet_enrolled"&&"Not yet enrolled.",s&&"Dropped as the lowest.",o.length?"Played as":e!=="made_up"&&e!=="not_yet_enrolled"&&"Absent."].filter(Boolean).join(" ")}function Pl(t,e,s,n){let o={question:`Give ${n} a new private code?`,detail:"It shows all their results, so make sure of who is asking. Their old codes and phones stop working.",yes:"Show the new code"};w(t,o,async()=>{let{ok:i,private_code:r}=await t.send({type:"issue_private_code",course:e.code,person:s}),l=a`
      <p class="code">${us(r??"")}</p>
      <p>They type it when they join a class, or at <b class="typed">${t.views.join.address}/course/${e.code}</b>.</p>`;i&&t.show(()=>S(t,`The private code for ${n}`,l))})}function br(t,e,s,n){let o={question:`Erase ${n}?`,detail:"Their names, IDs, grades and answers go from the course and all its classes, for good. Their trades stay, under no name, since each is another player's too.",yes:"Erase for good",careful:!0};w(t,o,()=>P(t,{type:"erase_person",course:e.code,person:s},"Erased.",!0))}var Bl=1e3,Il=15,Is=1,Ll="A struck score is dropped. * typed by hand. \u21BA made up. EX excused, or not yet enrolled.";function $r(t,e){let{names:s,classes:n,people:o,enrolled:i,to_resolve:r}=e;s||(Is=1);let l=n.filter(h=>h.kind==="graded").length,c=[[o,i?"on the roster":"have played"],[l,l===1?"class is graded":"classes are graded"],[r,"to resolve"]],d=s&&Oe([e,g.search,Is],()=>[Bs(s.players,h=>Dl(t,e,s.rows,h)),Ml(t,e,s.rows)]);return Rs(t,"Grades",c,d,"course-grades")}function Dl(t,e,s,n){let{name:o,code:i,student:r,verdict:l,classes:c,row:d}=n,h=e.classes.find(b=>b.code===i),f=(b,x)=>()=>P(t,{type:"match_player",course:e.code,code:i,student:r,...b},x),m=d===null?null:s[d],p=m?`Another player already counts as ${m.name||j(m)}.`:n.why;return{notes:[`${c>1?`In ${c} classes`:h?ee(h):""}. ${p??""}`],actions:{"Same student":m&&f({person:m.person},"Both count as one student."),Match:()=>Kn(t,e,n),Undo:l==="left_out"&&f({},"Undone."),"Leave out":!Be.includes(l)&&f({left_out:!0},`${o} gets no grade.`)}}}function Ml(t,e,s){let n=c=>c.cells.flatMap(d=>d[4].map(([,h])=>h)),o=s.filter(c=>!g.search||Ps(c,n(c))).sort((c,d)=>c.name.localeCompare(d.name));if(!o.length)return a`<p class="muted">${g.search?"Nobody here fits that.":"Nobody has played yet."}</p>`;let i=c=>a`
    <tr class=${c.dropped?"muted":""}>
      <th scope="row">
        <button class="quiet" @click=${()=>gr(t,c.person)}><bdi>${c.name||j(c)}</bdi></button>
        <small class="muted">${[j(c),c.section,c.dropped&&"has dropped"].filter(Boolean).join(" \xB7 ")}</small>
      </th>
      <td class="figure"><b>${c.score}</b></td>
      <td class="figure">${T(c.cells.filter(d=>d[4].length).length)}</td>
      ${c.cells.map(d=>a`<td class="figure ${d[0]}${d[2]?" dropped":""}">${Fl(d)}</td>`)}
    </tr>`,r=Is*Math.max(Il,Math.ceil(Bl/(e.classes.length+3)));return a`
    <div class="scrolling" tabindex="0" role="group" aria-label="Scores" @scroll=${c=>{let{scrollTop:d,scrollHeight:h,clientHeight:f}=c.target;r>=o.length||d+2*f<h||(Is+=1,t.draw())}}>
      <table class="listing">
        <tr>
          <th scope="col">Student</th>
          <th scope="col" class="figure">Term<small>of ${e.rule.points}</small></th>
          <th scope="col" class="figure">Came</th>
          ${e.classes.map(c=>a`<th scope="col" class="figure" title=${ee(c)}>${et(c)}<small>${Os(c)}</small></th>`)}
        </tr>
        ${_(o.slice(0,r),"person",i)}
      </table>
    </div>
    <p class="muted">Press a name to excuse a class or type a score. ${Ll}</p>`}function Fl([t,e,,,s]){return t==="not_due"?s.length?"came":"":t==="absent"?"absent":e===null?"EX":`${e}${{typed:"*",made_up:" \u21BA"}[String(t)]??""}`}var ql={html:["Report","Its classes pooled, and its sections side by side"],xlsx:["Excel workbook","People, attendance, and every class's rows"],csv:["Trades as CSV","Each with its class, its date and lasting pseudonyms"],json:["Classes as JSON","Every hand in full"]},Jn="";addEventListener("hashchange",()=>{Jn=""});function wr(t){let{courses:e,course:s,is_owner:n}=t.views.console,o=e.find(({code:l})=>l===(Jn||s))??e[0];_s(t,o.code,`/console/courses/${o.code}`);let i=g.report,r=l=>a`
    ${$r(t,l)}
    <div class="roster columns">
      <div class="stack">
        ${hr(t,o,l)} ${Ss(t,l)}
        <section class="card stack" aria-label="Download"><h2>The whole course</h2>${ys(t,g.url,ql)}</section>
        ${n?a`${dr(t,o)} ${zi(t,o)}`:u}
      </div>
      <div class="stack">${As(t,l)} ${Es(t,l)}</div>
    </div>`;return a`
    ${Ul(t,o)}
    <p class="problem" role="alert">${g.problem||u}</p>
    ${i?r(i):a`<p class="muted" role="status">Counting who took part…</p>`}`}function Ul(t,e){let{courses:s,is_owner:n}=t.views.console,o=l=>{Jn=l,t.draw()},i={type:"new_class",course:e.code},r=a`
    <select aria-label="Course" @change=${l=>o(v(l).value)}>
      ${s.map(({code:l,title:c})=>a`<option value=${l} .selected=${l===e.code}>${c}</option>`)}
    </select>`;return a`
    <div class="spread wrapping course-heading">
      <div class="row">
        <h2 class=${s.length>1?"unseen":""}><bdi>${e.title}</bdi></h2>
        ${s.length>1?r:u} ${Yi(t,e)}
      </div>
      <div class="row">
        <button @click=${()=>G(t,i)}>Start its next class</button>
        <button @click=${()=>G(t,{...i,make_up:!0})}>Set a make-up</button>
        <a class="button" href="/course/${e.code}/season?from=${t.views.class.code}" target=${de}>Show the season</a>
        ${n?Qe(t,"New course",o):u}
      </div>
    </div>`}var Ls="/console/rules";function ye(){return F(Ls)}function yr(t){return Pe(`${Ls}/preview`,"application/json",JSON.stringify(t))}function vr(t,e){return we(`${Ls}/upload`,t,e)}function kr(t){return`${Ls}/download?${new URLSearchParams(t)}`}var Hl=100,Ie=null;function _r(t){if(!L(t.views))return u;let{dealing:e,hands_each:s,closes_at:n}=t.views.class.settings,o=r=>t.send({type:"configure",...r},z),i=r=>o({closes_at:r?new Date(r).getTime()/1e3:null});return a`
    <section class="card stack" aria-label="Hands that students deal">
      <div class="row limits">
        <label class="field">
          <b>Hands each</b>
          <input type="number" min="1" max=${Hl} placeholder="No limit" ${N(t,s,r=>o({hands_each:r}))}>
        </label>
        <label class="field">
          <b>No hand starts after</b>
          <input type="datetime-local" max="2200-01-01T00:00" ${N(t,n&&jl(n),i)}>
        </label>
      </div>
      ${e==="alone"?Wl(t):Gl(t)}
    </section>`}function jl(t){let e=new Date(t*1e3);return new Date(e.getTime()-e.getTimezoneOffset()*6e4).toISOString().slice(0,16)}function xr(t){return!Ye(t.views)||t.views.hosted_tables.paused?[]:[{label:"Copy the link",key:"copy",run:async()=>{try{await navigator.clipboard.writeText(t.views.join.url),t.say("The link is copied. Paste it into a message to your students.","done")}catch{t.say("This browser would not copy it. The link is under Class.","refused")}}}]}function Tr(t){let{class:e,join:s}=t.views;return e.settings.dealing!=="alone"||!L(t.views)?[]:[{label:"Start a new class",key:"n",run:()=>G(t,{type:"new_class",course:s.course})}]}function Wl(t){return a`
    <div class="field shared-link">
      <b>The link to send to students</b>
      <code>${t.views.join.url}</code>
    </div>
    <p class="problem">
      <b>Pit has to stay running and reachable until everyone has played.</b> Leave this computer on, open and
      online. ${Vl(t)}
    </p>
    ${t.views.class.settings.ask_identity?u:a`<p>To grade it, ask for IDs under <a href="#roster">${t.views.console.course?"Course":"Roster"}</a> before you send the link.</p>`}`}function Vl(t){let{tunnel:e,public_url:s}=t.views.console.network;return e?.state!=="up"?s?"":"This link works only on this computer's own network. For students elsewhere, get a public address first.":e.kind==="named"?"":"This address may change if Pit restarts or the connection drops, and then you must send the new link."}function Gl(t){let{allowed:e}=t.views.hosted_tables,s=t.views.class.rules.name;return a`
    <details @toggle=${()=>Jl(t)}>
      <summary>Hosts can pick: ${[...new Set([s,...e.map(({name:n})=>n)])].join(", ")}</summary>
      ${Ie instanceof Error?a`<p class="problem" role="alert">${Ie.message}</p>`:u}
      ${Ie&&"games"in Ie?Kl(t,Ie):u}
      ${Ie?u:a`<p class="muted" role="status">Loading the rules…</p>`}
      <p class="muted">To offer rules of your own, save them under <a href="#rules">Rules</a>.</p>
    </details>`}function Kl(t,{games:e,presets:s,saved:n}){let o=[...s,...n].map(({name:c,description:d,...h})=>({name:c,rules:h})),{allowed:i}=t.views.hosted_tables,r=[...o,...i.filter(({name:c})=>!o.some(d=>d.name===c))],l=c=>{let d=f=>t.send({type:"allow_rules",...c,allowed:f},z),h=i.some(({name:f})=>f===c.name);return a`<label class="check"><input type="checkbox" ${N(t,h,d)}>${c.name}</label>`};return e.map(({game:c,title:d})=>{let h=r.filter(({name:f,rules:m})=>m.game===c&&f!==t.views.class.rules.name);return a`<div class="allowed-rules" role="group" aria-label=${d}><h3>${d}</h3>${_(h,"name",l)}</div>`})}async function Jl(t){Ie=await ye().catch(e=>e),t.draw()}function Ar(t){let e=t.views.class,s=O(t.views)?u:Ds(t);return e.phase==="ended"||L(t.views)||!e.split&&s===u?u:a`
    <section class="card spread wrapping experiment" aria-label="Experiment">
      ${e.split?a`<div class="row"><b>The room is split</b>${Yn(e)}</div>`:u} ${s}
    </section>`}function Yn({rules:t,split:e}){return a`<p><span class="tag">A</span> ${t.name} <span class="tag">B</span> ${e?.name}</p>`}function Ds(t){let{matching:e}=t.views.people;return e?a`<p><b>Same cards:</b> ${e}</p>`:u}function Sr(t){let{join:e,console:s,class:n}=t.views;if(n.phase==="ended")return u;let{locked:o}=n.settings,{reached:i}=s.network,r=ji(t)??Yl(t);return a`
    <aside class="stack joining" aria-label="Joining">
      <h2 class="network-check ${i?"reached":""}" role="status">
        ${i?"\u2713 Phones can reach Pit":"No other device has connected yet"}
      </h2>
      ${i?u:r}
      <section class="card stack invitation">
        ${Bi(e)}
        <p><a href=${e.url} target="_blank">${e.address}</a><b class="code">${e.code}</b></p>
        <button @click=${()=>t.send({type:"configure",locked:!o})}>
          ${o?"Joining is locked. Unlock":"Lock joining"}
        </button>
      </section>
      ${i?r:u}
    </aside>`}function Yl(t){let e=a`${zl(t)} ${Ql(t)}`;return t.views.console.network.reached?a`<details class="card"><summary>Some phones cannot get in?</summary><div class="stack">${e}</div></details>`:a`<section class="card stack network">${e}</section>`}function zl(t){let{only_this_computer:e,public_url:s,choices:n}=t.views.console.network;return s?a`<p>Scan the code with your own phone. If nothing loads, check that ${s} leads to Pit.</p>`:t.views.console.is_owner?e?a`
      <p>Only this computer can open this address. Connect it to the Wi-Fi, or give it an address on the internet.</p>
      ${Nn(t)}`:a`
    <p>Scan the code with your own phone. If nothing loads, the Wi-Fi probably keeps devices apart, as on most campuses.</p>
    ${Nn(t)}
    <details>
      <summary>Other things to try</summary>
      <ol>
        <li>Put the phone on the same Wi-Fi as this computer, and turn off any VPN.</li>
        ${n.length>1?a`<li>Pick another address below.</li>`:u}
        <li>Let Python through this computer's firewall.</li>
        <li>For a handful of students, put everyone on a phone's hotspot.</li>
      </ol>
    </details>`:a`<p>Scan the code with your own phone. If nothing loads, ask this Pit's owner for a public address.</p>`}function Ql(t){let{choices:e,address:s}=t.views.console.network;return e.length<2?u:a`
    <label class="field">
      Address in the QR code
      <select ${N(t,s,o=>t.send({type:"choose_address",address:o},z))}>
        ${_(e,"address",({name:o,address:i})=>a`<option value=${i}>${i} (${o})</option>`)}
      </select>
    </label>`}var Xl=["spades","clubs","hearts","diamonds"],zn={spades:"M50 0C40 20 6 38 6 61c0 13 10 21 21 21 8 0 15-4 19-10-1 12-5 21-13 28h34c-8-7-12-16-13-28 4 6 11 10 19 10 11 0 21-8 21-21C94 38 60 20 50 0z",clubs:"M50 1a22 22 0 0 0-17 36 22 22 0 1 0 13 31c-1 14-5 24-13 32h34c-8-8-12-18-13-32a22 22 0 1 0 13-31A22 22 0 0 0 50 1z",hearts:"M50 98C40 76 3 56 3 29 3 14 14 4 27 4c11 0 19 7 23 17C54 11 62 4 73 4c13 0 24 10 24 25 0 27-37 47-47 69z",diamonds:"M50 0C39 18 26 35 11 50c15 15 28 32 39 50 11-18 24-35 39-50C74 35 61 18 50 0z"};function Qn(t){return Xl["\u2660\u2663\u2665\u2666".indexOf(t)]}function Zl(t,{named:e=!1}={}){return a`<svg class="suit ${t}" viewBox="0 0 100 100" role="img" aria-label=${t} aria-hidden=${e}
    ><path d=${zn[t]}></path></svg>`}function Ms(t){return t.split("**").map((e,s)=>s%2?a`<b>${Er(e)}</b>`:Er(e))}function Er(t){return t.split(/([♠♣♥♦](?:↔[♠♣♥♦])?)/).map((e,s)=>{if(s%2===0)return e;let n=[...e].map(o=>o==="\u2194"?"\u2194\uFE0E":Zl(Qn(o)));return a`<span class="figure">${n}</span>`})}var eu=/[♠♣♥♦](?![^<]*>)/g,tu=/[♠♣♥♦]↔[♠♣♥♦](?![^<]*>)/g;function Le(t){let s=t.replace(tu,'<span class="figure">$&</span>').replace(eu,n=>{let o=Qn(n);return`<svg class="suit ${o}" viewBox="0 0 100 100" role="img" aria-label="${o}"><path d="${zn[o]}"/></svg>`});return a`<div class="markdown" .innerHTML=${s.replaceAll("\u2194","\u2194\uFE0E")}></div>`}function Fs({name:t,alt:e}){return a`<img class="picture" src="/pictures/${encodeURIComponent(t)}" alt=${e}>`}var tt="/console/lessons/editor",Or=`${tt}/preview`;function Cr(){return F(tt)}function Nr(t,e){return F(`${tt}/draft?${new URLSearchParams({plan:t,...e&&{copy:""}})}`)}function Rr(t,e){return Pe(`${tt}/check`,"application/json",JSON.stringify({...t,step:e}))}function Pr(t){return Pe(`${tt}/save`,"application/json",JSON.stringify(t))}function Br(t,e){return we(`${tt}/picture`,t,e)}var su=250,Xn="lesson-draft",te=-1;function Ir(){return X(Xn)}var Rt=class{constructor(e,s,n,{plan:o,key:i,version:r,opened:l,index:c,deleted:d}){this.app=e,this.forms=s,this.catalogue=n,this.plan=o,this.replaces={key:i,version:r},this.opened=l??JSON.stringify(o),this.index=c??te,this.deleted=d??[],this.mistakes=[],this.triedToSave=!1,this.startsAt=[],this.preview=null,this.uploading=new Set,this.refusedPictures=new Map,this.failure="",this.wasOnline=e.link.online,this.isClosed=!1,this.changes=0,this.timer=0,this.changed()}get section(){return this.plan.steps[this.index]??this.plan}get editing(){return{plan:this.plan,...this.replaces}}get isChanged(){return JSON.stringify(this.plan)!==this.opened}kindOf(e){return this.forms.kinds.find(({kind:s})=>s===e.kind)??this.forms.kinds[0]}mistakesIn(e){return this.mistakes.filter(s=>s.section===e&&(this.triedToSave||!s.is_blank))}set(e,s,n){e[s]=n,s==="kind"&&this.giveRules(e),this.changed(su)}show(e){this.index=e,this.changed()}add(e){this.giveRules(e),this.insert(this.index===te?this.plan.steps.length:this.index+1,e)}moveTo(e){this.insert(e,this.plan.steps.splice(this.index,1)[0])}remove(){let{index:e,plan:s}=this;this.deleted.push({index:e,step:s.steps.splice(e,1)[0]}),this.show(Math.min(e,s.steps.length-1))}restore(){let e=this.deleted.pop();e&&this.insert(Math.min(e.index,this.plan.steps.length),e.step)}async setPicture(e,s,n){this.uploading.add(e),this.refusedPictures.delete(e),this.app.draw();try{e[s]=(await Br(n,this.forms.max_picture_bytes)).name}catch(o){this.refusedPictures.set(e,o.message)}this.uploading.delete(e),this.changed()}followTheConnection(){let{online:e}=this.app.link;e&&!this.wasOnline&&this.changed(),this.wasOnline=e}async save(){this.triedToSave=!0;let e=[...this.plan.steps],s=await this.ask(Pr(this.editing));return s&&this.mark(s.mistakes,e),s?.key}close(){this.isClosed=!0,clearTimeout(this.timer),W(Xn,null)}insert(e,s){this.plan.steps.splice(e,0,s),this.show(e)}giveRules(e){let{description:s,...n}=this.catalogue.presets[0];for(let{key:o,control:i,required:r}of this.kindOf(e).fields)i==="rules"&&r&&(e[o]??={...n})}changed(e=0){if(this.isClosed)return;let{editing:s,opened:n,index:o,deleted:i}=this;W(Xn,{...s,opened:n,index:o,deleted:i}),this.changes++,clearTimeout(this.timer),this.timer=setTimeout(()=>this.check(),e),this.app.draw()}async check(){let{changes:e,plan:s,index:n}=this,o=await this.ask(Rr(this.editing,Math.max(n,0)));!o||e!==this.changes||(this.mark(o.mistakes,s.steps),this.startsAt=o.starts_at,this.preview=o.preview)}mark(e,s){this.mistakes=e.map(n=>({...n,section:s[n.step??te]??this.plan}))}async ask(e){try{let s=await e;return this.failure="",s}catch(s){return this.failure=`${s.message} Your draft is kept in this tab.`,null}finally{this.app.draw()}}};var nu=80,Lr=7;function qs({field:t,notes:e,isWrong:s},{id:n,name:o,value:i,change:r}){let[l,c]=[E(String(i??"")),ou(t)],d=h=>r(v(h).value);return c>1?a`
      <textarea
        id=${n} rows=${c} .value=${l} @input=${d}
        aria-label=${o??u} aria-describedby=${e} aria-invalid=${s}
      ></textarea>`:a`
      <input
        id=${n} inputmode=${t.control==="number"?"numeric":"text"} autocomplete="off"
        .value=${l} @input=${d}
        aria-label=${o??u} aria-describedby=${e} aria-invalid=${s}
      >`}function ou({control:t,longest:e=0,most:s}){return t==="markdown"?Math.min(s??Lr,Lr):Math.min(Math.ceil(e/nu),3)}function Dr(t){return Fr(t,"",(e,s,n)=>qr(t,e,s,n))}function Mr(t){let{field:e,section:s,set:n}=t,{answer:o,percents:i}=e.beside,r={text:"",right:!1,percent:""},l=(c,d)=>n(Zn(t,r).map((h,f)=>({...h,right:d&&f===c})));return Fr(t,r,(c,d,h)=>{let f=()=>Zn(t,r)[d],m=()=>a`
      <label class="editor-percent">
        <input
          aria-label="${i?.label} ${d+1}" .value=${E(c.percent)} autocomplete="off"
          @input=${p=>h({...f(),percent:v(p).value})}
        > %
      </label>`;return a`
      ${qr(t,c.text,d,p=>h({...f(),text:p}))}
      ${i?.only_with&&s[i.only_with]?m():u}
      <label class="check">
        <input
          type="checkbox" aria-label="${o?.label} ${d+1}" .checked=${E(c.right)}
          @change=${p=>l(d,v(p).checked)}
        > ${o?.label}
      </label>`})}function Zn({section:t,field:e},s){let n=t[e.key]??[];return Array.from({length:Math.max(n.length,e.fewest??0)},(o,i)=>n[i]??s)}function Fr(t,e,s){let{id:n,field:o,set:i}=t,r=()=>Zn(t,e),l=()=>{i([...r(),e]),V(`#${n}-${r().length-1}`)},c=(d,h)=>a`
    <div class="editor-item row">
      ${s(d,h,f=>i(r().map((m,p)=>p===h?f:m)))}
      <button
        class="quiet" aria-label="Remove ${Ur(t,h)}"
        @click=${()=>i(r().filter((f,m)=>m!==h))}
      >Remove</button>
    </div>`;return a`
    ${r().map(c)}
    <div><button ?disabled=${r().length>=(o.most??0)} @click=${l}>Add to the ${o.label.toLowerCase()}</button></div>`}function qr(t,e,s,n){return qs(t,{id:`${t.id}-${s}`,name:Ur(t,s),value:e,change:n})}var Ur=({field:t},e)=>`${t.label}, ${e+1}`;function he(t){return Array.isArray(t)?t.join(", "):String(t??"none")}function Us(t,e){return Object.keys(t).every(s=>he(t[s])===he(e[s]))}var st=class{constructor(e,s,n){this.app=e,this.catalogue=s,this.id=n,this.source=s.presets[0],this.edited=!1,this.typed={},this.showsAll=!1,this.problems=[]}get fields(){return this.catalogue.games.find(({game:e})=>e===this.source.game)?.fields??[]}get isBroken(){return this.fields.some(({key:e})=>this.problemWith(e))}get known(){return[...this.catalogue.saved,...this.catalogue.presets]}get listed(){return this.known.find(e=>!this.edited&&JSON.stringify(e)===JSON.stringify(this.source))}origin(e){return this.known.find(s=>Us(e,s))??{...e,description:""}}load(e,s){this.source=e,this.edited=!!s,this.typed=Object.fromEntries(this.fields.map(({key:n})=>[n,s?.[n]??he(e[n])])),this.showsAll=this.fields.some(n=>!n.common&&this.differs(n)),this.problems=[]}edit(e,s){this.typed[e]=s,this.edited=!0}mark(e){this.problems=e,this.showsAll||=this.fields.some(({key:s,common:n})=>!n&&this.problemWith(s))}differs({key:e,standard:s}){return this.typed[e]!==he(s)}problemWith(e){return this.problems.filter(({option:n})=>n===e).map(({message:n})=>n).join(" ")}};function Hs(t){let{catalogue:e,listed:s,source:n,id:o}=t,{games:i,presets:r,saved:l}=e,c=h=>t.load([...r,...l].find(({name:f})=>f===v(h).value)??n),d=(h,f)=>a`
    <optgroup label=${h}>
      ${_(f,"name",m=>a`<option value=${m.name} .selected=${E(m===s)}>${m.name}</option>`)}
    </optgroup>`;return a`
    <div class="field">
      <label for="${o}-source"><b>Start from</b></label>
      <select id="${o}-source" @change=${c}>
        <option disabled ?hidden=${!!s} .selected=${E(!s)}>
          ${s?u:n.name}${t.edited?", changed":""}
        </option>
        ${l.length?d("Saved by you",l):u}
        ${i.map(({game:h,title:f})=>d(f,r.filter(m=>m.game===h)))}
      </select>
      <p class="muted">${n.description}</p>
    </div>`}function js(t){let e=r=>jr(r)?0:r.control==="switch"?2:1,s=({key:r,needs:l})=>t.problemWith(r)||Object.keys(l).every(c=>t.typed[c]===he(l[c])),n=t.fields.filter(s).sort((r,l)=>e(r)-e(l)),o=r=>a`
    <div class="rule-fields">
      ${R(n.filter(l=>l.common===r),({key:l})=>`${t.source.game} ${l}`,l=>iu(t,l))}
    </div>`,i=r=>{t.showsAll=r.target.open,t.app.draw()};return a`
    <section class="card stack rule-options" aria-labelledby="${t.id}-options">
      <h2 id="${t.id}-options">Options</h2>
      ${o(!0)}
      <details .open=${t.showsAll} @toggle=${i}>
        <summary>More options</summary>
        ${o(!1)}
      </details>
    </section>`}function Pt(t,e){return a`<p class="problem" id="${t.id}-${e}-problem" aria-live="polite">${t.problemWith(e)||u}</p>`}function iu(t,e){let{key:s,label:n,help:o,standard:i}=e,r=ru[e.control](t,e),l=typeof i=="boolean"?i?"on":"off":he(i);return a`
    <div class="field ${jr(e)?"wide":""}">
      ${e.control==="switch"?a`<label class="check">${r}<b>${n}</b></label>`:a`<label for="${t.id}-${s}"><b>${n}</b></label>${r}`}
      ${Pt(t,s)}
      <p class="muted" id="${t.id}-${s}-help">
        ${o} ${t.differs(e)?a`<span class="tag">Standard: ${Wr(l)}</span>`:u}
      </p>
    </div>`}var ru={switch:au,menu:cu,number:Hr,text:Hr};function au(t,{key:e}){return a`
    <input
      type="checkbox" id="${t.id}-${e}" .checked=${t.typed[e]==="true"}
      aria-describedby=${eo(t,e)} aria-invalid=${!!t.problemWith(e)}
      @change=${s=>t.edit(e,String(v(s).checked))}
    >`}function cu(t,{key:e,words:s}){return a`
    <select
      id="${t.id}-${e}" aria-describedby=${eo(t,e)} aria-invalid=${!!t.problemWith(e)}
      @change=${n=>t.edit(e,v(n).value)}
    >
      ${s.map(n=>a`<option value=${n} .selected=${n===t.typed[e]}>${Wr(n)}</option>`)}
    </select>`}function Hr(t,{key:e,words:s,control:n}){return a`
    <input
      id="${t.id}-${e}" .value=${t.typed[e]} list=${s.length?`${t.id}-${e}-words`:u}
      inputmode=${n==="number"?"numeric":"text"} autocomplete="off" autocapitalize="off" spellcheck="false"
      aria-describedby=${eo(t,e)} aria-invalid=${!!t.problemWith(e)}
      @input=${o=>t.edit(e,v(o).value)}
    >
    <datalist id="${t.id}-${e}-words">${s.map(o=>a`<option value=${o}></option>`)}</datalist>`}var jr=t=>Array.isArray(t.standard),eo=({id:t},e)=>`${t}-${e}-problem ${t}-${e}-help`,Wr=t=>t.replace(/_/g," ");var to=new WeakMap,so=class extends st{constructor({draft:e,id:s,value:n,set:o}){super(e.app,e.catalogue,s),this.set=o,this.name=n.name,this.isOpen=!1,super.load(this.origin({...n,name:n.name||"Your own rules"}))}load(e){super.load(e),this.rename(e.name)}edit(e,s){let n=this.listed?.name===this.name?"":this.name;super.edit(e,s),this.rename(n)}rename(e){this.name=e;let s={game:this.source.game,name:e,...this.typed};to.set(s,this),this.set(s)}};function Vr(t){let{draft:e,section:s,field:n,value:o,set:i,id:r}=t;if(!o)return a`<div><button @click=${()=>i({...s.rules,name:""})}>${n.label}</button></div>`;let l=to.get(o)??new so(t);to.set(o,l),l.mark(e.mistakesIn(s).filter(({key:d})=>d===n.key)),l.isOpen||=l.isBroken;let c=d=>{l.isOpen=d.target.open};return a`
    <div class="stack editor-rules">
      ${Hs(l)}
      <div class="field">
        <label for="${r}-name"><b>Name that students see</b></label>
        <input
          id="${r}-name" .value=${E(l.name)} autocomplete="off"
          aria-describedby="${r}-name-problem" aria-invalid=${!!l.problemWith("name")}
          @input=${d=>l.rename(v(d).value)}
        >
        ${Pt(l,"name")}
      </div>
      <details .open=${l.isOpen} @toggle=${c}><summary>Change the options</summary>${js(l)}</details>
      ${n.required?u:a`<div><button @click=${()=>i(null)}>Do not split the room</button></div>`}
    </div>`}var Gr={line:no,number:no,markdown:no,menu:lu,ticks:uu,picture:du,lines:Dr,choices:Mr,rules:Vr};function no(t){return qs(t,{id:t.id,value:t.value,change:t.set})}function lu({id:t,field:e,value:s,set:n,notes:o,isWrong:i}){let{words:r=[],required:l,standard:c}=e,d=s||c;return a`
    <select
      id=${t} aria-describedby=${o} aria-invalid=${i}
      @change=${h=>n(v(h).value)}
    >
      ${[...l||c?[]:[["","not set"]],...r].map(([h,f])=>a`<option value=${h} .selected=${E(h===d)}>${f[0].toUpperCase()+f.slice(1)}</option>`)}
    </select>`}function uu({field:t,section:e,set:s}){let n=()=>e[t.key]??[],o=([i,r])=>{let l=n().indexOf(i)+1,c=d=>s(v(d).checked?[...n(),i]:n().filter(h=>h!==i));return a`
      <label class="check">
        <input type="checkbox" .checked=${E(l>0)} @change=${c}>
        ${r} ${l?a`<span class="tag">${l}</span>`:u}
      </label>`};return a`<div class="editor-ticks">${t.words?.map(o)}</div>`}function du({draft:t,section:e,field:s,value:n,set:o}){let i=r=>t.setPicture(e,s.key,r);return a`
    ${n?Fs({name:n,alt:"The slide's picture"}):u}
    <div class="row">
      ${$e(n?"Change the picture\u2026":"Add a picture\u2026",i)}
      ${n?a`<button class="quiet" @click=${()=>o("")}>Remove the picture</button>`:u}
      <span role="status">${t.uploading.has(e)?"Preparing the picture\u2026":u}</span>
    </div>`}var hu=["lines","choices","ticks","picture","rules"];function Kr(t){let{section:e}=t,s=t.index!==te,n=(s?t.kindOf(e).fields:t.forms.plan).filter(({only_with:i})=>!i||e[i]),o=()=>_(n,"key",i=>pu(t,e,i));return a`
    <section class="card stack editor-form" aria-labelledby="editor-heading">
      <h2 id="editor-heading" tabindex="-1">${s?`Step ${t.index+1}`:"About this plan"}</h2>
      ${s?fu(t):u}
      ${R([e],i=>i,o)}
    </section>`}function fu(t){let{index:e,section:s,plan:n}=t,o=()=>{t.add(JSON.parse(JSON.stringify(s))),t.app.say(`Step ${e+2} is a copy of step ${e+1}.`,"done"),V("#lesson-title")};return a`
    <div class="row">
      <button ?disabled=${e===0} @click=${()=>t.moveTo(e-1)}>Move up</button>
      <button ?disabled=${e===n.steps.length-1} @click=${()=>t.moveTo(e+1)}>Move down</button>
      <select aria-label="Place" @change=${i=>t.moveTo(Number(v(i).value))}>
        ${n.steps.map((i,r)=>a`<option value=${r} .selected=${E(r===e)}>${r+1}</option>`)}
      </select>
      <button @click=${o}>Copy</button>
      <button @click=${()=>t.remove()}>Delete</button>
    </div>`}function pu(t,e,s){let{key:n,label:o,control:i}=s,r=`lesson-${n}`,l=mu(t,e,s),c=Gr[i]({draft:t,section:e,field:s,id:r,value:e[n],set:f=>t.set(e,n,f),notes:`${r}-problem ${r}-help`,isWrong:!!l}),d=a`
    <p class="problem" id="${r}-problem" aria-live="polite">${l||u}</p>
    <p class="muted" id="${r}-help">${gu(s)}</p>`,h=t.index!==te&&(i==="number"||n==="kind");return hu.includes(i)?a`<fieldset class="field"><legend><b>${o}</b></legend>${c}${d}</fieldset>`:a`<div class="field ${h?"short":""}"><label for=${r}><b>${o}</b></label>${c}${d}</div>`}function mu(t,e,{key:s,control:n,beside:o}){let i=t.mistakesIn(e).filter(l=>(l.key===s||l.key in o)&&!l.option);return n==="picture"&&t.refusedPictures.get(e)||i.map(({message:l})=>l).join(" ")}function gu({help:t,control:e,most:s,longest:n}){if(e==="choices")return`${t} Tick the right one, if there is one.`;if(e!=="markdown")return t;let o=s?` Up to ${s} lines and ${n} characters fit.`:"";return`${t}${o} Write **bold**, and start a line with - for a bullet.`}var bu=2;function Yr(t){let{plan:e,startsAt:s}=t,n=t.mistakesIn(e).find(({key:i})=>i==="steps")?.message,o=(i,r)=>{let l=r+1<s.length?` \xB7 ${s[r]}\u2013${s[r+1]} min`:"";return a`<li>${Jr(t,r,`${r+1}. ${zr(i)}`,t.kindOf(i).label+l)}</li>`};return a`
    <nav class="card editor-outline" aria-label="Steps">
      ${Jr(t,te,"About this plan","Title, goals and homework")}
      <ol class="plain-list">${R(e.steps,i=>i,o)}</ol>
      ${Oe([t.section,t.index],$u)} ${wu(t)}
      <p class="problem" id="steps-problem" aria-live="polite">${n??u}</p>
      <button aria-describedby="steps-problem" @click=${()=>yu(t)}>Add a step…</button>
    </nav>`}function $u(){return queueMicrotask(()=>{let t=document.querySelector(".editor-outline ol [aria-current=step]"),e=t?.closest("ol");if(!t||!e)return;let[s,n]=[t.getBoundingClientRect(),e.getBoundingClientRect()];e.scrollTop+=Math.min(s.top-n.top,0)+Math.max(s.bottom-n.bottom,0)}),u}function zr(t){return t.title?.trim()||"No title yet"}function Jr(t,e,s,n){let o=t.mistakesIn(t.plan.steps[e]??t.plan).some(({key:r})=>r!=="steps"),i=()=>{t.show(e),V("#editor-heading","start")};return a`
    <button class="plan" aria-current=${e===t.index?"step":"false"} @click=${i}>
      ${s}
      <small class="muted">${n} ${o?a`<span class="tag warning">To mend</span>`:u}</small>
    </button>`}function wu(t){let e=t.deleted[t.deleted.length-1],s=()=>{t.restore(),V("#editor-heading")};return a`
    <div class="editor-undo" role="status">${e?a`<span>Deleted: ${zr(e.step)}</span><button @click=${s}>Undo</button>`:u}</div>`}function yu(t){let{app:e,forms:s}=t,n=i=>{e.show(null),t.add({kind:i,minutes:bu}),V("#lesson-title")},o=s.kinds.map(({kind:i,label:r,shows:l})=>a`<button class="plan" @click=${()=>n(i)}>${r}<small class="muted">${l}</small></button>`);e.show(()=>S(e,"Add a step",a`<div class="editor-kinds">${o}</div>`))}var[Qr,vu]=[1280,720];customElements.define("pit-preview",class extends HTMLElement{frame=Object.assign(document.createElement("iframe"),{src:Or,title:"The projector",width:Qr,height:vu,tabIndex:-1,onload:()=>this.post()});resizes=new ResizeObserver(()=>{this.frame.style.transform=`scale(${this.clientWidth/Qr})`});latest=null;connectedCallback(){this.append(this.frame),this.resizes.observe(this)}disconnectedCallback(){this.resizes.disconnect()}set views(t){this.latest=t,this.post()}post(){this.frame.contentWindow?.postMessage(this.latest,location.origin)}});function Xr({app:t,preview:e}){if(!e)return a`<p class="card muted editor-preview">Each step is shown here as it will be projected.</p>`;let{join:s,people:n,class:o}=t.views;return a`
    <section class="editor-preview" aria-label="On the projector">
      <pit-preview .views=${Oe([e],()=>({join:s,people:n,lesson:e.lesson,class:{...o,...e.class}}))}></pit-preview>
      <p class="muted">Step ${e.lesson.step+1}, as it will be projected</p>
    </section>`}var Q=null;addEventListener("beforeunload",t=>{Q instanceof Rt&&Q.isChanged&&t.preventDefault()});async function Ws(t,e,{copy:s=!1}={}){let n=e?Nr(e,s):{key:"",version:"",plan:{steps:[]}};await t.attempt(async()=>{Q=await ut(ta(t,n)),t.draw(),V(".lesson-editor","start")})}function ea(t,e){if(!Q&&t.views.console.is_owner&&Zr(t),Q==="reopening")return a`<p class="muted">Loading your draft…</p>`;if(Q instanceof Error)return a`<p class="problem" role="alert">${Q.message} <button @click=${()=>Zr(t)}>Try again</button></p>`;let s=Q;if(!s)return null;s.followTheConnection();let{plan:n,startsAt:o}=s,i=`${$(n.steps.length,"step")} \xB7 ${$(o[o.length-1]??0,"minute")}`;return a`
    <section class="lesson-editor" aria-label="Lesson editor" tabindex="-1">
      <div class="card editor-bar">
        <div><h2>${n.title?.trim()||"A new plan"}</h2><p class="muted">${i}</p></div>
        <div class="row">
          <button class="primary" ?disabled=${s.uploading.size>0} @click=${()=>ut(ku(s,e))}>Save the plan</button>
          <button @click=${()=>_u(s)}>Cancel</button>
        </div>
        <p class="problem" role="alert">${s.failure||u}</p>
      </div>
      ${Yr(s)} ${Kr(s)} ${Xr(s)}
    </section>`}async function ta(t,e){return new Rt(t,...await Promise.all([Cr(),ye(),e]))}async function Zr(t){let e=Ir();e&&(Q="reopening",Q=await ta(t,e).catch(s=>s),t.draw())}async function ku(t,e){let s=await t.save();s?(await e(s),oo(t),t.app.say("The plan is saved.","done")):t.failure||(t.show(t.mistakes[0].step??te),t.app.say("The plan is not saved yet. Mend what is marked.","refused"),V(".lesson-editor [aria-invalid=true]","center"))}function _u(t){if(!t.isChanged)return oo(t);let s={question:"Discard your changes?",detail:t.replaces.key?"The plan stays as it was last saved.":"This plan has never been saved.",yes:"Discard",careful:!0};w(t.app,s,()=>oo(t))}function oo(t){t.close(),Q=null,t.app.draw(),V(".plan[aria-pressed=true]")}function Vs({choices:t,result:e},s=null){let n=e?.tallies.reduce((i,r)=>i+r,0)||1,o=(i,r)=>{let l=e?.tallies[r]??0,c=Math.round(100*l/n),d=i===e?.answer;return a`
      <li class=${d?"right":""} style="--share: ${c}%">
        <span class="words">
          ${Ms(i)} ${d?a`<span class="tag">✓ Right</span>`:u}
          ${i===s?a`<span class="tag">Yours</span>`:u}
        </span>
        ${e?a`<span class="figure"><b>${c}%</b> <span class="muted">(${T(l)})</span></span>`:u}
      </li>`};return a`<ul class="plain-list tallies">${t.map(o)}</ul>`}var xu={question:"Is this screen off the projector?",detail:"The next screen has a QR code that gives this console to whoever scans it first. Students must not see it.",yes:"Only I can see it"},Tu={question:"Sign out all other browsers?",detail:"This one stays signed in. Assistants are signed out too, and links that have not been used yet stop working.",yes:"Sign them out"};function sa(t){let s=a`
    <form class="field" method="post" action="/console/sign-out-others" @submit=${n=>{let o=n.target;n.preventDefault(),w(t,Tu,()=>o.submit())}}>
      <button>Sign out other browsers</button>
    </form>`;return a`
    <div class="card field">
      <b>Sign-ins</b>
      <span class="muted">A browser stays signed in for a year, even on a lecture hall's computer.</span>
      ${io(t)}
      ${t.views.console.is_owner?s:u}
    </div>`}function io(t){return a`<button @click=${()=>w(t,xu,()=>t.attempt(()=>Au(t)))}>Open the console on my phone</button>`}async function Au(t){let{url:e,svg:s,minutes:n}=await F("/console/phone-link",{method:"POST"}),o=new DOMParser().parseFromString(s,"image/svg+xml").documentElement,i=a`
    <a class="sign-in-code" href=${e} aria-label="The link in the QR code">${o}</a>
    <p>Scan it with your own phone. It works once, within ${n} minutes.</p>
    <p class="muted">If a student gets there first, press <b>Sign out other browsers</b> under Settings.</p>`;t.show(()=>S(t,"The console on your phone",i))}var Gs="/console/lessons";function na(){return F(Gs)}function oa(){return F(`${Gs}/answers`)}function ia(t,e,s){return we(`${Gs}/upload`,t,e,s?{}:{ask:""})}function ve(t,e){return ws(`${Gs}/${t}${e?`?${new URLSearchParams({plan:e})}`:""}`)}var Su={question:"Show every answer on this screen?",detail:"The class may be looking at it, and nobody has read the answers yet. On your phone you can read them alone.",yes:"Show them here",careful:!0},se=null;function ra({views:t}){let{step:e,title:s}=t.question.current??t.lesson;return JSON.stringify([t.class.code,e,s])}function Ks(t,e){let s=ra(t),n=()=>ra(t)===s?Su:"The class has moved on.";se?.question!==s&&(se=null);let o=()=>t.attempt(async()=>{let{step:c,answers:d}=await oa();c===e.step&&(se={question:s,answers:d,count:(t.views.question.current??t.views.lesson).answered})}),i=c=>{let d=e.picked.includes(c);return a`
      <li class="spread">
        <span>${c}</span>
        <button class=${d?"primary":""} @click=${()=>t.send({type:"pick_answer",step:e.step,text:c,shown:!d})}>
          ${d?"Take down":"Project"}
        </button>
      </li>`},r=[...new Set([...se?.answers??[],...e.picked])],l=e.answered-(se?.count??0);return a`
    <section class="card stack" aria-label="Answers">
      <div class="spread wrapping">
        <h2>${$(e.answered,"answer")}</h2>
        <div class="row">
          <button @click=${se||!Re?o:()=>w(t,n,o)}>${se?`Refresh${l>0?` (${l} new)`:""}`:"Read the answers"}</button>
          ${se?a`<button @click=${()=>se=null}>Hide</button>`:u}
        </div>
      </div>
      ${se?u:a`<p class="muted">They come without names. If this screen is mirrored, read them on your phone.</p>`}
      ${r.length?a`<ul class="plain-list answers">${R(r,c=>c,i)}</ul>`:u}
    </section>`}var Eu={question:"Stop the lesson here?",detail:"Its hands and answers are kept, the class stays open, and you can resume the lesson later.",yes:"Stop the lesson"};function aa(t){let{lesson:e,notes:s}=t.views;return a`
    <div class="columns">
      <div class="stack">
        ${e.asks&&!e.choices.length&&!t.views.question.current?Ks(t,e):u}
        <details class="card notes" ?open=${!Ln}>
          <summary>Your notes <span class="muted">· they hold the answers${Ln?", so open them only if the class cannot see this screen":""}</span></summary>
          ${s.notes?Le(s.notes):a`<p class="muted">This step has none.</p>`}
        </details>
        ${Ou(t)}
      </div>
      ${Nu(t)}
    </div>`}function Ou(t){let{lesson:e}=t.views,s=Ne(t);return e.showing_hand||!(e.text||e.choices.length||s)?u:a`
    <section class="card stack">
      <h2>On the projector</h2>
      ${Le(e.text)} ${e.choices.length?Vs(e):u}
      ${s?Cu(s):u}
    </section>`}function Cu({slide:t,stage:e}){return e==="ask"||e==="votes"?a`<p><b>${t.ask}</b></p>`:a`<p><b>${t.call?.answer??t.title}</b></p><p>Ask the room: ${t.question}</p>`}function Nu(t){let{lesson:e,notes:s}=t.views,n=new Date(s.ends_at*1e3).toLocaleTimeString(void 0,{timeStyle:"short"}),o=s.outline.map(({title:i,minutes:r,visited:l},c)=>a`
      <li>
        <button aria-current=${c===e.step?"step":"false"} ?disabled=${O(t.views)} @click=${()=>t.send({type:"go_to_step",step:c})}>
          <span class="muted figure">${l&&c!==e.step?"\u2713":c+1}</span>
          <span>${i}</span>
          <span class="muted figure" aria-label=${$(r,"minute")}>${r} min</span>
        </button>
      </li>`);return a`
    <section class="card stack" aria-label="The plan">
      <h2>${e.lesson}</h2>
      <p class="muted">At this pace you end at ${n}.</p>
      <ol class="plain-list outline">${o}</ol>
      <div class="row">
        <a class="button" href=${ve("guide")} target="_blank">Guide</a>
        <a class="button" href=${ve("handout")} target="_blank">Handout</a>
        ${io(t)}
        ${s.late_minutes?a`<button @click=${()=>t.send({type:"call_on_time"})}>Call this on time</button>`:u}
        <button @click=${()=>w(t,Cn(t,e.step,Eu),()=>t.send({type:"end_lesson"}))}>Stop the lesson</button>
      </div>
    </section>`}var De=null,ro="";function Ru(t){if(De||(De="loading",Js(t)),De==="loading")return a`<p class="muted">Loading the lesson plans…</p>`;if(De instanceof Error)return a`<p class="problem" role="alert">${De.message} <button @click=${()=>Js(t)}>Try again</button></p>`;let{plans:e,max_upload_bytes:s}=De,n=e.find(({key:o})=>o===ro)??e[0];return a`
    ${_(t.views.notes.stopped??[],"run",o=>Pu(t,o))}
    <div class="library columns">
      <section class="stack" aria-label="Lesson plans">
        ${_(e,"key",o=>Bu(o,o===n))}
        ${t.views.console.is_owner?a`<button @click=${()=>Ws(t)}>Write a new plan</button>
              ${$e("Upload your own\u2026",o=>la(t,o,s))}`:u}
        <a class="button" href=${ve("handout")} target="_blank">Handout of the rules in force</a>
      </section>
      ${Iu(t,n)}
    </div>`}function Pu(t,{run:e,lesson:s,step:n,title:o}){let i=()=>t.send({type:"resume_lesson",lesson:e});return a`
    <section class="card spread wrapping" aria-label="Stopped: ${s}">
      <p><b>${s}</b> stopped at step ${n+1}, ${o}</p>
      <button ?disabled=${O(t.views)} @click=${i}>Resume the lesson</button>
    </section>`}async function Js(t){De=await na().catch(e=>e),t.draw()}function ca(t,e){return ro=e,Js(t)}async function la(t,e,s,n=!1){try{let{key:o,replaced:i,taken:r}=await ia(e,s,n);if(r){let l=`${e.name} has the same title. To keep both, change the title in the file.`,c={question:`Replace your plan ${r}?`,detail:l,yes:"Replace",careful:!0};return w(t,c,()=>la(t,e,s,!0))}await ca(t,o),t.say(`${e.name} ${i?"has replaced your plan of the same title":"is on the list"}.`,"done")}catch(o){vs(t,o)}}function Bu({key:t,own:e,title:s,minutes:n,level:o},i){return a`
    <button class="plan" aria-pressed=${i} @click=${()=>{ro=t;let l=document.getElementById("plan-preview");l&&l.getBoundingClientRect().top>innerHeight/2&&l.scrollIntoView()}}>
      ${s}<small class="muted">${[$(n,"minute"),o,e&&"your own"].filter(Boolean).join(" \xB7 ")}</small>
    </button>`}function Iu(t,e){let{key:s}=e,o=t.views.class.phase==="ended"?"Start a new class first.":O(t.views)?"It can start after the bell.":"",i=(r,l)=>l?a`<h3>${r}</h3>${Le(l)}`:u;return a`
    <section id="plan-preview" class="card stack" aria-label="Preview">
      <h2>${e.title}</h2>
      <p>${e.summary}</p>
      <div class="row">
        <button class="primary" ?disabled=${!!o} @click=${()=>t.send({type:"start_lesson",plan:s})}>Start this lesson</button>
        <a class="button" href=${ve("guide",s)} target="_blank">Teacher's guide</a>
        <a class="button" href=${ve("handout",s)} target="_blank">Student handout</a>
        <a class="button" href=${ve("file",s)} download>Download</a>
        ${t.views.console.is_owner?Lu(t,e):u}
      </div>
      ${o?a`<p class="muted">${o}</p>`:u}
      ${e.goals.length?a`<h3>Students will be able to</h3>
            <div class="markdown"><ul>${e.goals.map(r=>a`<li>${r}</li>`)}</ul></div>`:u}
      <h3>Steps, by the minute that they start</h3>
      <div>${e.steps.map(Du)}</div>
      ${i("Before the class",e.preparation)} ${i("Homework",e.homework)}
    </section>`}function Lu(t,{key:e,own:s,title:n}){let o=a`<button @click=${()=>Ws(t,e,{copy:!0})}>Edit a copy</button>`;if(!s)return o;let i="Classes that have used it keep their own copy.";return a`
    <button @click=${()=>Ws(t,e)}>Edit</button>${o}
    <button class="quiet" @click=${()=>w(t,{question:`Delete ${n}?`,detail:i,yes:"Delete"},()=>t.send({type:"delete_plan",plan:e},{done:"Deleted."}).then(()=>Js(t)))}>Delete…</button>`}function Du({starts_at:t,label:e,title:s,plays:n,text:o,picture:i,choices:r,answer:l,notes:c}){let d=h=>a`<li>${h}${h===l?" (right)":""}</li>`;return a`
    <details class="step">
      <summary><span class="muted figure">${t}</span><span>${s}</span><span class="tag">${e}</span></summary>
      <div class="stack">
        ${n?a`<p class="muted">${n}</p>`:u}
        ${o||i||r.length?a`<div class="shown stack">${Le(o)}${i?Fs(i):u}<ul>${r.map(d)}</ul></div>`:u}
        ${Le(c)}
      </div>
    </details>`}function ua(t){return t.views.lesson.lesson&&t.views.notes.outline?aa(t):ea(t,e=>ca(t,e))??Ru(t)}var Mu={question:"Ring the bell now?",detail:"Trading stops at every table, and the hand is paid out as it stands.",yes:"Ring the bell"},Fu={question:"Void this hand?",detail:"Its trades are called off, no money moves, and it is left out of the results.",yes:"Void the hand"},ao={question:"End the class?",detail:"It takes no more hands after that. Its debrief and downloads stay.",yes:"End the class"},qu={question:"Close the tables for a final?",detail:"Hands in play go on to their bells, and no more start. Then the leaders can play.",yes:"Close the tables"},da={type:"configure",dealing:"instructor"};function nt(t){let{phase:e,hand:s,code:n,finished_hands:o,rehearsal:i}=t.views.class,r=(f,m,p,b)=>({label:f,key:m,run:()=>t.send(p,{done:b})}),l=(f,m,p,b)=>{let x=()=>t.views.class.hand?.number===s?.number&&nt(t).some(C=>C.label===f),k=()=>x()?b:Hu(t.views.class,p);return{label:f,key:m,run:()=>w(t,k,()=>t.send({type:p,hand:s?.number}))}},c=o.length?[{label:"Debrief",key:"d",run:()=>Fi(t,`/debrief/${n}`)}]:[],d=ms(t);if(d)return gs(t,d);if(e==="ended"){let f=i?r("Start the real class","n",{type:"leave_rehearsal"}):r("Start a new class","n",{type:"new_class",course:t.views.join.course});return[...c,f]}if(L(t.views)){let{paused:f,past_deadline:m}=t.views.hosted_tables,p=`Any hands that students are playing are called off. ${ao.detail}`,b=l("End class","e","end_class",{...ao,detail:p}),x=t.views.class.settings.dealing==="alone",k=hs(t.views)?[]:[...Uu(t),r("Go back to dealing","g",da)];if(m&&!f&&!I(t.views).length)return[...c,b,...k];let C=c.map(ne=>({...ne,run:async()=>(x||(await t.send({type:"pause"})).ok)&&ne.run()}));return[f?r("Resume"," ",{type:"resume"}):r(x?"Pause everyone":"Pause all tables"," ",{type:"pause"}),...C,...k,b]}if(I(t.views).length){let f=t.views.hosted_tables.paused?"resume":"pause";return[r(f==="pause"?"Pause all tables":"Resume"," ",{type:f}),...c]}if(ze(t))return Mi(t);if(e==="lobby"||e==="results")return[r(s?"Next hand":"Deal"," ",{type:"deal"}),r("Practice hand","x",{type:"deal",practice:!0}),...c,...fa(t),l("End class","e","end_class",ao)];let h=[r("Add 30 seconds","t",{type:"add_time",seconds:30},"Added 30 seconds."),l("Ring the bell","r","bell",Mu)];return[s?.paused?r("Resume"," ",{type:"resume"}):r("Pause"," ",{type:"pause"}),...h.map(f=>({...f,disabled:e!=="playing"})),l("Void","v","void",Fu)]}function ha({views:t}){let e=B(t).filter(s=>!s.sitting_out);return t.people.finalists.length>0&&e.length>t.people.largest_table}function Uu(t){if(!ha(t))return[];let e=async()=>{(await t.send(da)).ok&&(I(t.views).length?t.say("Press Final again after the last bell.","done"):fa(t)[0]?.run())};return[{label:"Final",key:"z",run:()=>w(t,qu,e)}]}function fa(t){if(!ha(t))return[];let e=t.views.class.hand?.number??0,s=o=>()=>t.send({type:"deal",final:o,hand:e}),n=()=>{let{finalists:o,students:i}=t.views.people;if((t.views.class.hand?.number??0)!==e||!o.length)return"The class has moved on.";let r=o.map(l=>i[l].name).join(", ");return{question:`Deal a final of ${t.views.class.rules.name}?`,detail:`The leaders are ${r}. They can play at one table, while everyone else watches on their phones and calls the result. Or everyone can play, with those nearest in rank. It counts as one more hand, and the podium then ranks everyone on all of theirs.`,yes:"The leaders play",instead:{label:"Everyone plays, by rank",run:s("rank")}}};return[{label:"Final",key:"z",run:()=>w(t,n,s("leaders"))}]}function Hu({phase:t,hand:e},s){return t==="ended"?"The class has ended.":t==="countdown"||t==="playing"?"Another hand has begun.":s==="end_class"?"The class has moved on.":e?.void?"The hand has been called off already.":`The hand has reached its bell.${s==="void"?" To take it back, strike it under Results in the console.":""}`}function ot(t,[e,s,n],o){let{code:i,phase:r}=t.views.class,l=({label:h,run:f,disabled:m},p="")=>a`<button class=${p} ?disabled=${m||!t.link.online} @click=${f}>${h}</button>`,c=r==="lobby"&&t.views.class.settings.dealing!=="alone"&&!B(t.views).length,d=c?a`<a class="button primary next" href="/projector/${i}" target=${de}>Show the QR code</a>`:l(o[0],"primary next");return a`
    <section class="card now" aria-label="Now">
      <div><h2>${e}</h2><p class="muted">${s}</p></div>
      ${n}${d}<div class="row others">${_(o.slice(c?0:1),"key",h=>l(h))}</div>
    </section>`}function pa(t){let e=ze(t);if(!e)return null;let s=a`<a href="#lessons">Step ${e.step+1} of ${e.steps}</a> · ${e.label}`;return ot(t,[e.title,a`${s}${Wu(t,e)} · ${ju(t)}`],nt(t))}function ju(t){let e=t.views.notes.late_minutes,s=e?`${$(Math.abs(e),"minute")} ${e>0?"behind":"ahead"}`:"On time";return a`<span class="tag ${e>0?"warning":""}">${s}</span>`}function Wu(t,e){let s=B(t.views),n=Ne(t);if(e.asks)return` \xB7 ${T(e.answered)} answered`;if(e.kind==="join")return` \xB7 ${T(s.length)} here`;if(!ps(t))return" \xB7 working out the slides\u2026";if(n)return` \xB7 slide ${n.place}`;if(!e.hands)return"";let o=s.filter(i=>i.ready).length;return` \xB7 ${e.hands_played} of ${$(e.hands,"hand")} played \xB7 ${T(o)} of ${T(s.length)} ready`}function ma(t){let e={" ":" ",PageDown:" ",PageUp:"b"};addEventListener("keydown",s=>{if(location.hash!=="#lessons"||yo(s)||t.dialog||!t.views.class)return;let n=ze(t)&&nt(t).find(({key:o})=>o===e[s.key]);n&&(s.preventDefault(),n.run())})}function ga(t){return t.map(e=>a`<p>${Ms(e)}</p>`)}function ba(t){return[a`<section class="card stack" aria-label="The game">${ga([...t.summary,...t.twists])}</section>`,a`<section class="card stack"><h2>How to trade</h2>${ga(t.how_to_play)}</section>`]}async function Me(t,e){let s=await t.check();if(s)return e(t,s);t.app.say(t.failure||"Mend the marked options first.","refused");let n=t.fields.find(({key:o})=>t.problemWith(o));requestAnimationFrame(()=>document.getElementById(`${t.id}-${n?.key}`)?.focus())}function co({app:t},{rules:{name:e,options:s}}){let n=U(t.views).split?"The split has ended. ":"";return Ys(t,{name:e,options:s},null,`${n}The next hand is ${e}.`)}function Ys(t,e,s,n){let o=({name:r,options:l})=>({name:r,rules:l}),i={type:"choose_rules",...o(e),split:s&&o(s),after_bell:!0};return t.send(i,{done:n})}function $a(t,{rules:{name:e,options:s},description:n}){let o=Object.entries({...s,name:e,description:n}).map(([r,l])=>[r,he(l)]),i=kr(Object.fromEntries(o));Object.assign(document.createElement("a"),{href:i,download:""}).click()}async function wa(t,e){let{app:s}=t;try{t.load(await vr(e,t.catalogue.max_upload_bytes)),s.say(`${e.name} is in the form.`,"done")}catch(n){vs(s,n)}}function ya(t,{rules:e}){let{app:s,source:n,catalogue:o}=t,i=o.presets.some(({name:c})=>c===n.name)?null:n;async function r(c,d=!1){let h=await s.submit({type:"save_rules",rules:e.options,...c,replace:d},{done:"Saved."});if(h.code==="name_taken"){let f={question:"Replace them?",detail:h.message??"",yes:"Replace"};w(s,f,()=>r(c,!0))}else h.ok&&(await t.refreshCatalogue(),t.load(t.catalogue.saved.find(({name:f})=>f===h.name)??n))}let l=a`
    <label class="field">
      <b>Name</b><input name="name" required data-focus autocomplete="off" value=${i?.name??""}>
    </label>
    <label class="field">
      <b>A note for yourself</b><input name="description" autocomplete="off" value=${i?.description??""}>
    </label>`;s.show(()=>ue(s,{title:"Save these rules",fields:l,submit:"Save"},r))}function va(t){let{name:e}=t.source;w(t.app,{question:`Delete ${e}?`,detail:"The rules in force and the hands already played stay as they are.",yes:"Delete"},async()=>{await t.app.send({type:"delete_rules",name:e},{done:"Deleted."}),await t.refreshCatalogue()})}var Vu=250,ka="rules-draft",it=class extends st{constructor(e,s){super(e,s,"rule"),this.lastInForce=U(e.views).rules,this.students="",this.preview=null,this.failure="",this.previewed="",this.checked="",this.timer=0;let n=X(ka);this.load(n?.source??this.inForce(),n?.edits)}get isInForce(){return this.holds(U(this.app.views).rules)}get isSideB(){let{split:e}=U(this.app.views);return!!(e&&this.preview&&this.holds({...e,name:this.preview.rules.name}))}followTheClass(){let[e,s]=[this.lastInForce,U(this.app.views).rules];e.name===s.name&&Us(e.options,s.options)||(this.lastInForce=s,this.holds(e)&&this.load(this.inForce()))}inForce(){let{game:e,name:s,options:n}=U(this.app.views).rules;return this.origin({...n,game:e,name:s})}load(e,s){super.load(e,s),this.keepForReload(),this.check()}edit(e,s){e==="students"?this.students=s:super.edit(e,s),this.keepForReload()}keepForReload(){let e=this.checked===JSON.stringify(this.request())&&this.isInForce;W(ka,e?null:{source:this.source,edits:this.edited?this.typed:null})}keepFresh(){this.previewed!==this.fingerprint()&&(this.previewed=this.fingerprint(),clearTimeout(this.timer),this.timer=setTimeout(()=>this.check(),Vu))}async check(){clearTimeout(this.timer);let e=this.fingerprint();this.previewed=e;try{let{preview:s,problems:n}=await yr(this.request());return e!==this.fingerprint()?this.check():(this.preview=s??this.preview,this.mark(n),this.checked=JSON.stringify(this.request()),this.failure="",s)}catch(s){return this.failure=s.message,null}finally{this.app.draw()}}async refreshCatalogue(){try{this.catalogue=await ye()}catch(e){this.failure=e.message}this.app.draw()}holds({name:e,options:s}){let n=this.isBroken?null:this.preview?.rules;return n?.name===e&&Us(n.options,s)}request(){let{game:e,name:s,description:n}=this.source;return{values:{game:e,...this.typed,...this.edited?{}:{name:s,description:n}},students:this.students}}fingerprint(){let e=this.app.views.people.next_tables.map(({students:s})=>s.length);return JSON.stringify([this.request(),e,U(this.app.views).rules.options])}};function _a(t){let{app:e}=t;if(e.views.people.one_pit||e.views.class.phase==="ended"||L(e.views))return u;let{rules:s,split:n}=U(e.views),o=()=>Me(t,(h,f)=>Ys(e,s,f.rules,"The room is split from the next hand on.")),i=()=>Ys(e,s,null,`The split has ended. Every table plays ${s.name}.`),r=t.isInForce?"Change an option or pick another preset first.":t.preview?.cannot_split,l=!t.isBroken&&!r;return a`
    <section class="card stack">
      <h2>${n?"The room is split":"Run an experiment"}</h2>
      ${n?a`
    ${Yn({rules:s,split:n})}
    <p class="muted">Tables get one at random, and the other in the hand after. Play an even number of hands.</p>
    ${Ds(e)}
    ${l&&!t.isSideB?a`<button @click=${o}>Make the form's rules side B</button>`:u}
    <button @click=${i}>End the split, and keep side A</button>`:a`
    <p class="muted">
      Half the tables keep ${s.name}, and half play the rules in this form. The debrief compares the two.
    </p>
    <button ?disabled=${!l} @click=${o}>Split the room</button>
    ${r?a`<p class="muted">${r}</p>`:u} ${Ds(e)}`}
    </section>`}var q=null;function Ta(t){return q||xa(t),q instanceof Error?a`<p class="problem" role="alert">${q.message} <button @click=${()=>xa(t)}>Try again</button></p>`:q instanceof it?(q.followTheClass(),q.keepFresh(),q.keepForReload(),a`
    <div class="rules-editor">
      ${Gu(q)}
      <div class="rule-preview stack">${Ku(q)}${_a(q)}${Yu(q)}</div>
      ${js(q)}
    </div>`):a`<p class="muted">Loading the rules…</p>`}function Aa(t){let{phase:e,split:s}=t.views.class,n=q;return!(location.hash==="#rules"&&(e==="lobby"||e==="results")&&!s)||!(n instanceof it)||!n.preview||n.isInForce?[]:[{label:"Use these rules",key:"",run:()=>Me(n,co)}]}async function xa(t){q="opening",q=await ye().then(e=>new it(t,e),e=>e),t.draw()}function Gu(t){let{listed:e,catalogue:s}=t;return a`
    <section class="card stack rule-source" aria-label="Presets and saved rules">
      ${Hs(t)}
      <div class="row">
        <button @click=${()=>Me(t,ya)}>Save…</button>
        <button @click=${()=>Me(t,$a)}>Download</button>
        ${$e("Upload\u2026",n=>wa(t,n))}
        ${e&&s.saved.includes(e)?a`<button class="quiet" @click=${()=>va(t)}>Delete…</button>`:u}
      </div>
    </section>`}function Ku(t){let{preview:e,isBroken:s}=t,{views:n}=t.app,o=n.class.phase==="ended"||n.class.phase==="countdown",{split:i}=U(n);return a`
    <section class="card stack" aria-label="Preview">
      <div aria-live="polite">
        <h2>${s?"These rules cannot be played yet":e?.plan??"Checking\u2026"}</h2>
        <p class="muted">${s?"Mend the marked options.":e?.bots}</p>
      </div>
      <label class="class-size inline-form">
        Try another class size
        <input
          inputmode="numeric" autocomplete="off" placeholder=${e?.students??""} .value=${t.students}
          aria-describedby="rule-students-problem" aria-invalid=${!!t.problemWith("students")}
          @input=${r=>t.edit("students",v(r).value)}
        >
      </label>
      ${Pt(t,"students")}
      <p class="problem" role="alert">${t.failure||u}</p>
      <button class=${i?"":"primary"} ?disabled=${o} @click=${()=>Me(t,co)}>
        ${i?"End the split, and use these":"Use for the next hand"}
      </button>
      <p class="muted">${Ju(t)}</p>
    </section>`}function Ju(t){let{rules:e,split:s}=U(t.app.views);return t.app.views.class.phase==="ended"?"The class has ended, and takes no more hands.":s&&(t.isInForce||t.isSideB)?a`<span class="tag">Side ${t.isInForce?"A":"B"}</span> Half the tables play these in the next hand.`:t.isInForce?a`<span class="tag">In force</span> The next hand uses these rules.`:a`
    <span class="tag warning">Not used yet</span> The next hand is still
    <button class="quiet inline" @click=${()=>t.load(t.inForce())}>${e.name}</button>
    ${s?`against ${s.name}`:u}`}function Yu({preview:t}){return t?a`
    <div class="stack rule-reading">
      <h2>What students read: ${t.rules.name}</h2>
      ${ba(t.rules)}
    </div>`:u}function Sa(t){let e=a`<p class="clock">${O(t.views)?En(Pi(t)):u}</p>`,s=[...Aa(t),...xr(t),...nt(t),...Tr(t)];return ot(t,[...zu(t),e],s)}function zu(t){let{people:e,class:s}=t.views,{phase:n,hand:o}=s;if(n==="ended")return["The class has ended",a`Its downloads are under <a href="#results">Results</a>.`];if(L(t.views)||I(t.views).length)return Qu(t);if(o?.paused)return[`${St(o)} is paused`,o.paused.message];if(o&&n==="countdown")return[`Dealing ${St(o).toLowerCase()}`,"Phones are waking up."];if(o&&n==="playing"){let p=Ce(t.views),b=p.filter(C=>C.state==="playing").length,x=`${b===p.length?"":`${b} of `}${$(p.length,"table")}`,k=s.after_bell?` \xB7 next: ${lo(s.after_bell)}`:"";return[`${St(o)} is being played`,`${lo(o)} \xB7 ${x} trading${k}`]}let i=B(t.views).filter(p=>!p.sitting_out),r=i.filter(p=>p.ready).length,[l,c]=[e.usual_seconds,e.longest_seconds].map(p=>En(p*1e3)),d=l===c?`${l} a hand`:`usually ${l} a hand, ${c} at most`,h=i.length?`${T(r)} of ${T(i.length)} ready`:"Waiting for students",f=o?.struck?"was struck":o?.void?"was voided":"is over";return[`${o?`${St(o)} ${f} \xB7 `:""}${h}`,a`Next: <a href="#rules">${lo(s)}</a> · ${d}`]}function Qu(t){let{hosted_tables:e,class:s}=t.views,{dealing:n,hands_each:o}=s.settings,i=I(t.views).length,{paused:r,tables:l}=e;if(r?.reason==="instructor")return["Every table is paused",r.message];if(r)return["Some hands are paused",`${r.message} Whoever dealt can carry on, or you can resume them all.`];if(n==="instructor")return[`${$(i,"table")} still playing`,"You can deal a hand or a final after the last bell, or close them under Class."];let c=B(t.views).filter(p=>!p.bot),d=c.filter(p=>p.hands_played>=(o??1)).length,h=(p,b,x,k)=>b?`${T(p)} of ${T(b)} ${x}`:k,f=n==="alone"?`On your own \xB7 ${h(d,c.length,o?"finished":"have played","waiting for students")}`:`Open tables \xB7 ${h(i,l.length,"playing","none is open")}`,m=[`${$(s.finished_hands.length,"hand")} played`,...Ci(t.views)].join(" \xB7 ");return[f,a`<a href="#rules">${s.rules.name}</a> · ${m}`]}function lo({rules:t,split:e}){return e?`${t.name} against ${e.name}`:t.name}function Ea(t){let e=ms(t);if(!e)return null;let{title:s,label:n,answered:o,choices:i,result:r}=e;return a`
    ${ot(t,[s,`${n} \xB7 ${T(o)} answered`],gs(t,e))}
    ${r?a`<section class="card" aria-label="The result">${Vs(e)}</section>`:u}
    ${i.length?u:Ks(t,e)}`}function Oa(t){let{current:e}=t.views.question;return!e?.about||Ne(t)?u:a`
    <section class="card spread wrapping" aria-label="Vote">
      <p>The phones show the debrief's vote: ${e.title}</p>
      <button @click=${()=>t.send({type:"end_question",step:e.step})}>Take it down</button>
    </section>`}var uo=500;function Ca(t,e){let s=(...o)=>o.reduce((i,r)=>i+(e.verdicts[r]??0),0),n=[[s("matched","chosen"),e.enrolled?"matched":"gave an ID"],[s(...Ns),"to resolve"],[s(...Be),"left out"],[e.absent,"absent"]];return Rs(t,"Students",n,e.names&&Xu(t,e,e.names))}function Xu(t,e,{rows:s,players:n}){let o=new Map(n.map(c=>[c.student,c])),i=c=>c.students.flatMap(d=>o.get(d)??[]),r=s.filter(c=>Ps(c,i(c).map(({name:d})=>d))),l=[...Ns,...Be].flatMap(c=>n.filter(({verdict:d})=>d===c));return a`
    ${Bs(l,c=>Zu(t,e,c,c.row===null?null:s[c.row]))}
    <h3>Scores, out of ${e.rule.points}</h3>
    ${r.length?a`
          <div class="scrolling" tabindex="0" role="group" aria-label="Scores">
            <table class="listing">
              <tr>
                <th scope="col">Student</th><th scope="col">Played as</th>
                ${["Hands","Actions","Answers"].map(c=>a`<th scope="col" class="figure wide">${c}</th>`)}
                <th scope="col" class="figure">Score</th>
              </tr>
              ${R(r.slice(0,uo),c=>`${c.name} ${j(c)}`,c=>ed(t,e,c,i(c)))}
            </table>
          </div>`:a`<p class="muted">${g.search?"Nobody here fits that.":"Nobody has given an ID yet."}</p>`}
    ${r.length>uo?a`<p class="muted">Search to find ${$(r.length-uo,"other")}.</p>`:u}`}function Zu(t,{edition:e,enrolled:s},n,o){let{student:i,name:r,verdict:l}=n,c=(f,m)=>()=>P(t,{type:"match_student",student:i,row:f,edition:e},m),d=o?.students.map(f=>t.views.people.students[f]?.name).join(" and "),h=o?`${d} already counts as ${o.name||j(o)}.`:n.why;return{notes:[Wn(n),h??""],actions:{"Same student":o&&s>0&&c(n.row,"Both count as one student."),Match:s>0&&(()=>Vn(t,n)),Undo:l==="left_out"&&(()=>P(t,{type:"undo_match",student:i},"Undone.")),"Leave out":!Be.includes(l)&&c(null,`${r} gets no grade.`)}}}function ed(t,{rule:e},s,n){let o=n.length>0;return a`
    <tr>
      <th scope="row">${s.name} <small class="muted">${j(s)}</small></th>
      <td>
        ${_(n,"student",i=>a`<button class="quiet" @click=${()=>Vn(t,i)}>${i.name}</button>`)}
        ${o?u:a`<span class="muted">Absent</span>`}
      </td>
      ${[s.hands,s.actions,s.answers].map(i=>a`<td class="figure wide">${o?T(i):""}</td>`)}
      <td class="figure"><b>${o||e.zero_for_absent?s.score:""}</b></td>
    </tr>`}function Na(t){_s(t,t.views.class.code,ks);let e=g.report,s=t.views.class.rehearsal?"This is a rehearsal, so nobody in it gets a grade.":"";return a`
    <p class="problem" role="alert">${g.problem||s||u}</p>
    ${e?a`
          <div class="roster columns">
            <div class="stack">${Ss(t,e)} ${Ca(t,e)} ${td(t)}</div>
            <div class="stack">${As(t,e)} ${Es(t,e)}</div>
          </div>`:a`<p class="muted" role="status">Counting who took part…</p>`}`}function td(t){return t.views.console.courses.length?u:a`
    <section class="card spread wrapping" aria-label="A course">
      <p class="muted">Will these students play again? A course keeps one roster and one grade for the term.</p>
      ${Qe(t,"Make a course")}
    </section>`}var sd={question:"Turn this make-up into an ordinary class?",detail:"After one hand that is not played alone, it no longer stands in for a missed class, so those who have played it lose that credit. To keep it, start a new class instead.",yes:"Change who deals",careful:!0};function Ra(t){let{settings:e}=t.views.class,s=async o=>{let i=()=>t.send({type:"configure",...o},z);return o.dealing&&hs(t.views)?w(t,sd,i):i()},n=(o,i,r,l=u)=>a`
    <fieldset class="card">
      <legend>${i}</legend>
      ${r.map(([c,d])=>a`
          <label class="check">
            <input type="radio" name=${o} ${N(t,e[o]===c,()=>s({[o]:c}))}>
            ${d}
          </label>`)}
      ${l}
    </fieldset>`;return a`
    <div class="settings">
      <label class="card field">
        <b>Class title</b>
        <input maxlength="60" placeholder="Such as FIN 301" ${N(t,e.title,o=>s({title:o}))}>
        <span class="muted">It is shown on the projector and in the report.</span>
      </label>
      ${n("dealing","Who deals",[["instructor","You do, at every table at once"],["tables","Open tables: students host their own"],["alone","On your own: each plays bots when they like"]],e.dealing==="instructor"?u:a`<p>Set the number of hands and a deadline under <a href="#class">Class</a>.</p>`)}
      ${n("names","Names",[["aliases","Everyone gets an alias, like Amber Fox"],["typed","Students type a name for the class to see"]])}
      ${n("seating",e.dealing==="instructor"?"Seating":"Seating, when you deal",[["automatic","Pit seats everyone"],["chosen","Students pick a table, or open one"]])}
      ${n("solo_practice","Between hands",[[!1,"Students wait for the deal"],[!0,"Students may practise alone against bots"]])}
      ${n("bot_level","New bots",[["steady","Steady: hard to exploit, easy on beginners"],["noise","Noise: trade on whims"],["counter","Counter: value the cards they hold"],["reader","Reader: read the others, and play to win"]])}
      ${n("bot_pace","Bots' pace",[["slow","Slow: about 3 seconds a move"],["human","Human: 1 to 3 seconds"],["fast","Fast: about a second"]])}
      ${n("programs","Programs",[[!1,"No programs: any that have joined are removed"],[!0,"Students may bring bots that they have written"]],e.programs?nd(t):u)}
      ${sa(t)}
      ${od(t)}
    </div>`}function nd(t){return a`
    <div class="field program-command">
      <span>Give them this to run on their own computers:</span>
      <code>pit bot my_bot.py:MyBot --join ${t.views.join.url}</code>
      <span class="muted">A program is labelled, moves at the bots' pace and gets no grade.</span>
    </div>`}function od(t){if(!t.views.console.folders)return u;let{open:e,others:s}=t.views.console.folders;return a`
    <div class="card field folders">
      <b>Where your classes are kept</b>
      <code>${e}</code>
      <span class="muted">To back them up, stop Pit and copy this folder.</span>
      ${s.map(n=>a`
          <span>Another copy of Python has left classes in this folder. To see them, start Pit with it as <code>--data</code>.</span>
          <code>${n}</code>`)}
    </div>`}function Pa(t,e){let s="",n=!1,o={place:""},i=t.views.class.code,r=(c,d)=>t.submit({...c,student:e},{done:d}),l=async()=>{s=(await t.send({type:"issue_code",student:e})).one_time_code??""};t.show(()=>{let c=t.views.people.students[e];if(!c||t.views.class.code!==i)return S(t,"Another class is open now",u);s&&(n||=c.away);let d=a`
      <p class="code">${us(s)}</p>
      <p class="muted">On the new phone they scan the QR code and tap “${t.views.console.course?"I have a private code":"Already joined?"}”. It works once, for whoever types it first.</p>`,h=O(t.views)||I(t.views).some(({number:p})=>p===c.table),f=t.views.class.settings.dealing==="alone",m=c.away&&c.table&&!c.bot&&h&&!f;return S(t,c.name+ds(c.bot),a`
        <p class="muted">Bank ${Je(c.bank_cents)}${c.rank?`, ${Ei(c.rank)}`:""}</p>
        ${le(t)}
        <form class="inline-form" @submit=${be(({name:p})=>r({type:"rename",name:p},"Renamed."))}>
          <label class="field">
            New name
            <input name="name" placeholder="Leave empty for a made-up name" maxlength=${t.views.class.max_name_length} autocomplete="off">
          </label>
          <button>Rename</button>
        </form>
        ${id(t,c,r,o)}
        ${c.bot?u:a`<button @click=${l}>Get a code for a new phone</button>`}
        ${s?d:u}
        ${n&&!c.away?a`<p role="status"><span class="tag">✓ They are connected again</span></p>`:u}
        ${m?a`<button @click=${()=>r({type:"hand_to_bot"},"A bot has the seat. This hand will not count for them.")}>
                Let a bot finish this hand
              </button>`:u}
        <div class="row">${rd(t,c,r)}</div>`)})}function id(t,e,s,n){let{next_tables:o,students:i,largest_table:r,one_pit:l}=t.views.people,c=o.filter(k=>!k.students.includes(e.id));if(l||t.views.class.phase==="ended"||L(t.views)||c.length===o.length)return u;let d=(k,C)=>({place:JSON.stringify(k),label:C}),h=c.map(({number:k,students:C})=>({number:k,seats:[...C.length<r?[d({table:k},`Join table ${k}`)]:[],...C.map(ne=>d({swap_with:ne},`Swap with ${i[ne].name}`))]})),f=d({table:null},"A new table"),m=[f,...h.flatMap(({seats:k})=>k)].some(({place:k})=>k===n.place),p=({place:k,label:C})=>a`<option value=${k} .selected=${E(k===n.place)}>${C}</option>`,b=k=>n.place=v(k).value,x=be(({place:k})=>s({type:"move",...JSON.parse(k)},"Moved, from the next deal on."));return a`
    <form class="inline-form" @submit=${x}>
      <label class="field">
        Seat at the next deal
        <select name="place" required @change=${b}>
          <option value="" .selected=${E(!m)}>Choose a seat</option>
          ${_(h,"number",({number:k,seats:C})=>a`<optgroup label="Table ${k}">${_(C,"place",p)}</optgroup>`)}
          ${p(f)}
        </select>
      </label>
      <button>Move</button>
    </form>`}function rd(t,{name:e,status:s,bot:n},o){let i=n&&n!=="program";if(s==="banned")return a`<button @click=${()=>o({type:"remove"},"They may join again.")}>Lift the ban</button>`;let r=(l,c,d)=>a`<button @click=${()=>w(t,{question:`${l} ${e}?`,detail:c,yes:l},()=>o({type:"remove",ban:d},""))}>${l}</button>`;return[s==="in"?r("Remove",i?"It gets no seat at the next deal.":"They stop trading at once, and may join again.",!1):u,i?u:r("Ban",n?"It cannot join again. To keep out a renamed copy too, lock joining or turn programs off.":"Their browser cannot join again. To keep out another browser too, lock joining.",!0)]}var ad=10,cd=["away","idle","not ready"],ld={tables:"Students scan the QR code, then open a table or join one. Its host deals.",alone:"Students open the link, and deal their own hands against bots."},ho="",Fe="";function Ba(t){let{people:e,class:s}=t.views;if(!Object.keys(e.students).length)return fo(t)?a`<p class="muted">Nobody has joined yet. ${ld[s.settings.dealing]}</p>`:dd(t);let n=B(t.views).map(h=>po(t,h));n.includes(Fe)||(Fe="");let o=h=>`${h.name}
${t.views.console.hidden_names[h.id]??""}`.toLowerCase().includes(ho.trim().toLowerCase())&&(!Fe||po(t,h)===Fe),i=[...fo(t)?fd(t):hd(t),md(t)].map(h=>({...h,students:h.students.filter(o)})).filter(h=>h.students.length),r=h=>ho=v(h).value,l=B(t.views).filter(h=>La(t,h)).length,c=!fo(t)&&s.phase!=="ended",d=()=>t.send({type:"reshuffle"},{done:"Reshuffled, from the next deal on."});return a`
    <section class="stack">
      <div class="spread wrapping">
        <div class="row headcount">
          <h2>${$(n.length-l,"player")}${l?` \xB7 ${T(l)} watching`:""}</h2>
          ${cd.map(h=>ud(h,n))}
        </div>
        <div class="row class-tools">
          <input type="search" aria-label="Find a student" placeholder="Find a student" .value=${ho} @input=${r}>
          ${e.one_pit||!c?u:a`<button @click=${d}>Reshuffle</button>`}
          ${c?a`<button @click=${()=>t.send({type:"add_bots"})}>Add a bot</button>`:u}
        </div>
      </div>
      <div class="tables">${_(i,"title",h=>gd(t,h))}</div>
      ${i.length?u:a`<p class="muted">Nobody has a name like that.</p>`}
    </section>`}function ud(t,e){let s=e.filter(o=>o===t).length;return s?a`<button class="filter" aria-pressed=${Fe===t} @click=${()=>Fe=Fe===t?"":t}>${T(s)} ${t}</button>`:u}function dd(t){let e=t.views.console.classes.some(({rehearsal:n,hands:o})=>o&&!n),s=a`
    <h3>First time?</h3>
    <p>Bots can stand in for a class. Join them on your own phone, or just watch.</p>
    <div class="row">${$s(t)}</div>`;return a`
    <section class="card stack empty">
      <h2>Nobody has joined yet</h2>
      <p>Students scan the QR code, and are seated as they come.</p>
      <p>Then deal hand by hand, or let a <a href="#lessons">lesson plan</a> lead you through the class.</p>
      <p class="muted">For a club or a make-up, let students deal their own hands, under <a href="#settings">Settings</a>.</p>
      ${e?u:s}
    </section>`}function hd(t){let{people:e,class:s}=t.views,n=Object.values(e.students),o=s.phase==="playing",i=o?Ce(t.views).map(({number:d,players:h,state:f,side:m,matched:p},b,x)=>{let k=n.filter(rt=>rt.table===d),C=!p&&x.some(rt=>rt.matched),ne=f!=="playing"?f:C?"unmatched":"";return{title:`Table ${d}`,side:m,note:ne,students:k,bots:h.length-k.length}}):e.next_tables.map(({number:d,students:h,bots:f})=>({title:`Table ${d}`,side:e.next_sides[d],students:h.map(m=>e.students[m]),bots:f})),r=new Set(i.flatMap(d=>d.students)),c=n.filter(d=>!r.has(d)).filter(d=>d.status==="in");return Ia(t)?[...i,{title:"Watching the final",students:c}]:o?[...i,{title:"Not in this hand",students:c}]:[...i,{title:"Sitting the next hand out",students:c.filter(d=>d.sitting_out)},{title:"Away, so not seated",students:c.filter(d=>!d.sitting_out)}]}function Ia(t){return O(t.views)&&t.views.class.hand?.final==="leaders"}function La(t,{id:e,table:s,watching:n}){return n||Ia(t)&&!s&&!t.views.class.hand?.finalists?.includes(e)}function fo(t){return t.views.class.settings.dealing!=="instructor"||I(t.views).length>0}function fd(t){let{hosted_tables:e,class:s}=t.views,n=B(t.views);return s.settings.dealing==="alone"?[{title:"Students",students:n}]:[...e.tables.map(o=>({title:`Table ${o.number}`,note:o.phase==="lobby"?"":"playing",students:n.filter(i=>i.table===o.number),close:()=>pd(t,o)})),{title:"At no table",students:n.filter(o=>!o.table)}]}function pd(t,{number:e,host:s}){w(t,()=>{let o=t.views.hosted_tables.tables.find(l=>l.number===e&&l.host===s);if(!o)return`Table ${e} has closed, or has another host by now.`;let r=`${o.phase==="lobby"?"":"Its hand is called off, and no money moves. "}Its players go back to the list of tables.`;return{question:`Close table ${e}?`,detail:r,yes:"Close the table"}},()=>t.send({type:"close_table",table:e,host:s}))}function md(t){return{title:"Out of the class",students:Object.values(t.views.people.students).filter(s=>s.status!=="in")}}function gd(t,{title:e,side:s,note:n,students:o,bots:i,close:r}){return a`
    <section class="card group ${o.length>ad?"crowd":""}">
      <div class="spread"><h3>${e} ${s?a`<span class="tag">Side ${s}</span>`:u}</h3><span class="muted">${n}</span></div>
      ${_(o,"id",l=>{let c=po(t,l);return a`
          <button class="student spread" @click=${()=>Pa(t,l.id)}>
            <bdi>${l.name}</bdi>
            ${l.bot==="program"?a`<span class="tag">program</span>`:u}
            <span class="state ${c.replace(" ","-")}">${c}</span>
          </button>`})}
      ${i?a`<p class="muted">and ${$(i,"bot")} to fill the table</p>`:u}
      ${r?a`<button class="quiet" @click=${r}>Close ${e.toLowerCase()}</button>`:u}
      ${bd(t,o)}
    </section>`}function bd(t,e){let s=t.views.console.hidden_names,n=e.filter(({id:o})=>s[o]).map(({id:o,name:i})=>a`<p>${i} was <b><bdi>${s[o]}</bdi></b></p>`);return n.length?a`<details><summary>Who they were</summary>${n}</details>`:u}function po(t,e){let{id:s,status:n,bot:o,away:i,idle:r,ready:l,sitting_out:c,table:d,hands_played:h}=e,{phase:f,settings:m}=t.views.class,p=t.views.hosted_tables.tables.find(({number:x})=>x===d),b=p?p.phase!=="lobby":f==="playing";return n!=="in"?n:o&&o!=="program"?"bot":m.dealing==="alone"?b?"playing":$(h,"hand"):f==="ended"?"":i?"away":La(t,e)?p?"watching":"":b?r?"idle":"":m.dealing==="tables"&&(!p||p.host===s)?p?"host":"":c?"sitting out":l?"ready":"not ready"}var mo={class:{label:"Class",draw:t=>a`<div class="columns"><div class="stack">${_r(t)}${Ba(t)}</div>${Sr(t)}</div>`},lessons:{label:"Lessons",draw:ua},rules:{label:"Rules",draw:Ta},results:{label:"Results",draw:or},roster:{label:"Roster",draw:Na},course:{label:"Course",draw:wr},settings:{label:"Settings",draw:Ra},past:{label:"All classes",draw:rr}},Da=new ls("console",$d);ma(Da);addEventListener("hashchange",()=>Da.draw());function $d(t){let e=t.views.class,{courses:s,course:n,is_owner:o}=t.views.console;er(e.code,!o),Di(t);let i=Object.keys(mo).filter(h=>({roster:!n,course:s.length})[h]??!0),r=location.hash==="#roster"&&n?"#course":location.hash,l=i.find(h=>r===`#${h}`)??"class",c=[s.find(({code:h})=>h===n)?.title,e.settings.title].filter(Boolean).join(" \xB7 "),d=t.dialog?null:t.notice;return a`
    <header class="bar felt">
      <h1>Pit <span>${c||"console"} · ${e.code}</span></h1>
      <div class="row">
        ${B(t.views).length?qi(t).map(({label:h,run:f})=>a`<button @click=${f}>${h}</button>`):u}
        <a class="button" href="/projector/${e.code}" target=${de}>${Re?"Back to":"Open"} the projector</a>
      </div>
    </header>
    <main class="stack">
      ${ir(t)}
      ${Ea(t)??pa(t)??Sa(t)} ${Oa(t)} ${Ki(t)} ${Xi(t)}
      ${l==="class"||l==="lessons"?Ar(t):u}
      <nav class="tabs" aria-label="Sections">
        ${R(i,h=>h,h=>a`<a href="#${h}" aria-current=${h===l?"page":"false"}>${mo[h].label}</a>`)}
      </nav>
      ${mo[l].draw(t)}
    </main>
    <p class="toast ${d?.kind??""}" role="status">${d?.text??u}</p>`}
