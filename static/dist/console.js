var $o=Object.defineProperty;var vo=(t,e)=>{for(var s in e)$o(t,s,{get:e[s],enumerable:!0})};var Ie=class{constructor(e){this.closeSheet=e,this.sheets=0,this.closedAt=-1e3,this.entry=Le(),addEventListener("popstate",()=>this.moved())}follow(e){e<this.sheets&&(this.closedAt=performance.now()),e>this.sheets&&this.addEntriesUpTo(e+1),this.sheets=e}addEntriesUpTo(e){history.scrollRestoration="manual";let s=Le().depth??0;history.replaceState({depth:s},"");for(let n=s+1;n<=e;n++)history.pushState({depth:n},"");this.entry=Le()}moved(){let[e,s]=[this.entry,Le()];this.entry=s;let n=s.address===e.address&&s.depth!==void 0&&s.depth<(e.depth??0);this.sheets?(this.closeSheet(),this.follow(this.sheets-1)):n&&performance.now()-this.closedAt>1e3&&history.back()}};function Le(){return{address:location.href,depth:history.state?.depth}}var Fe;var ft=!1;addEventListener("mousedown",()=>{ft=!0});addEventListener("keydown",({key:t})=>{t==="Tab"&&(ft=!1,document.documentElement.classList.add("by-keyboard"))});function rs({key:t,target:e}){return t!==" "||!(e instanceof Element)?!1:e.matches("button, summary, [type=checkbox], [type=radio]")?!ft:e.matches("input, select, textarea")}function as(t,e){let s=document.activeElement,n=!e&&Fe!==void 0,o=cs(n?Fe:s);Fe=e?Fe??s:void 0,t(),!(s===document.body&&!n)&&queueMicrotask(()=>{for(let i of[...o,document.querySelector("main")]){if(!document.activeElement?.matches("body, :disabled"))return;i?.focus({preventScroll:!0})}})}function cs(t){return t instanceof HTMLElement?[t,...cs(t.parentElement)]:[]}var E=Object.create(null);E.open="0";E.close="1";E.ping="2";E.pong="3";E.message="4";E.upgrade="5";E.noop="6";var he=Object.create(null);Object.keys(E).forEach(t=>{he[E[t]]=t});var ue={type:"error",data:"parser error"};var us=typeof Blob=="function"||typeof Blob<"u"&&Object.prototype.toString.call(Blob)==="[object BlobConstructor]",ds=typeof ArrayBuffer=="function",ps=t=>typeof ArrayBuffer.isView=="function"?ArrayBuffer.isView(t):t&&t.buffer instanceof ArrayBuffer,de=({type:t,data:e},s,n)=>us&&e instanceof Blob?s?n(e):ls(e,n):ds&&(e instanceof ArrayBuffer||ps(e))?s?n(e):ls(new Blob([e]),n):n(E[t]+(e||"")),ls=(t,e)=>{let s=new FileReader;return s.onload=function(){let n=s.result.split(",")[1];e("b"+(n||""))},s.readAsDataURL(t)};function hs(t){return t instanceof Uint8Array?t:t instanceof ArrayBuffer?new Uint8Array(t):new Uint8Array(t.buffer,t.byteOffset,t.byteLength)}var mt;function fs(t,e){if(us&&t.data instanceof Blob)return t.data.arrayBuffer().then(hs).then(e);if(ds&&(t.data instanceof ArrayBuffer||ps(t.data)))return e(hs(t.data));de(t,!1,s=>{mt||(mt=new TextEncoder),e(mt.encode(s))})}var ms="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",pe=typeof Uint8Array>"u"?[]:new Uint8Array(256);for(let t=0;t<ms.length;t++)pe[ms.charCodeAt(t)]=t;var gs=t=>{let e=t.length*.75,s=t.length,n,o=0,i,a,l,c;t[t.length-1]==="="&&(e--,t[t.length-2]==="="&&e--);let h=new ArrayBuffer(e),p=new Uint8Array(h);for(n=0;n<s;n+=4)i=pe[t.charCodeAt(n)],a=pe[t.charCodeAt(n+1)],l=pe[t.charCodeAt(n+2)],c=pe[t.charCodeAt(n+3)],p[o++]=i<<2|a>>4,p[o++]=(a&15)<<4|l>>2,p[o++]=(l&3)<<6|c&63;return h};var _o=typeof ArrayBuffer=="function",fe=(t,e)=>{if(typeof t!="string")return{type:"message",data:bs(t,e)};let s=t.charAt(0);return s==="b"?{type:"message",data:ko(t.substring(1),e)}:he[s]?t.length>1?{type:he[s],data:t.substring(1)}:{type:he[s]}:ue},ko=(t,e)=>{if(_o){let s=gs(t);return bs(s,e)}else return{base64:!0,data:t}},bs=(t,e)=>e==="blob"?t instanceof Blob?t:new Blob([t]):t instanceof ArrayBuffer?t:t.buffer;var ys="",ws=(t,e)=>{let s=t.length,n=new Array(s),o=0;t.forEach((i,a)=>{de(i,!1,l=>{n[a]=l,++o===s&&e(n.join(ys))})})},$s=(t,e)=>{let s=t.split(ys),n=[];for(let o=0;o<s.length;o++){let i=fe(s[o],e);if(n.push(i),i.type==="error")break}return n};function vs(){return new TransformStream({transform(t,e){fs(t,s=>{let n=s.length,o;if(n<126)o=new Uint8Array(1),new DataView(o.buffer).setUint8(0,n);else if(n<65536){o=new Uint8Array(3);let i=new DataView(o.buffer);i.setUint8(0,126),i.setUint16(1,n)}else{o=new Uint8Array(9);let i=new DataView(o.buffer);i.setUint8(0,127),i.setBigUint64(1,BigInt(n))}t.data&&typeof t.data!="string"&&(o[0]|=128),e.enqueue(o),e.enqueue(s)})}})}var gt;function De(t){return t.reduce((e,s)=>e+s.length,0)}function qe(t,e){if(t[0].length===e)return t.shift();let s=new Uint8Array(e),n=0;for(let o=0;o<e;o++)s[o]=t[0][n++],n===t[0].length&&(t.shift(),n=0);return t.length&&n<t[0].length&&(t[0]=t[0].slice(n)),s}function _s(t,e){gt||(gt=new TextDecoder);let s=[],n=0,o=-1,i=!1;return new TransformStream({transform(a,l){for(s.push(a);;){if(n===0){if(De(s)<1)break;let c=qe(s,1);i=(c[0]&128)===128,o=c[0]&127,o<126?n=3:o===126?n=1:n=2}else if(n===1){if(De(s)<2)break;let c=qe(s,2);o=new DataView(c.buffer,c.byteOffset,c.length).getUint16(0),n=3}else if(n===2){if(De(s)<8)break;let c=qe(s,8),h=new DataView(c.buffer,c.byteOffset,c.length),p=h.getUint32(0);if(p>Math.pow(2,21)-1){l.enqueue(ue);break}o=p*Math.pow(2,32)+h.getUint32(4),n=3}else{if(De(s)<o)break;let c=qe(s,o);l.enqueue(fe(i?c:gt.decode(c),e)),n=0}if(o===0||o>t){l.enqueue(ue);break}}}})}var bt=4;function y(t){if(t)return xo(t)}function xo(t){for(var e in y.prototype)t[e]=y.prototype[e];return t}y.prototype.on=y.prototype.addEventListener=function(t,e){return this._callbacks=this._callbacks||{},(this._callbacks["$"+t]=this._callbacks["$"+t]||[]).push(e),this};y.prototype.once=function(t,e){function s(){this.off(t,s),e.apply(this,arguments)}return s.fn=e,this.on(t,s),this};y.prototype.off=y.prototype.removeListener=y.prototype.removeAllListeners=y.prototype.removeEventListener=function(t,e){if(this._callbacks=this._callbacks||{},arguments.length==0)return this._callbacks={},this;var s=this._callbacks["$"+t];if(!s)return this;if(arguments.length==1)return delete this._callbacks["$"+t],this;for(var n,o=0;o<s.length;o++)if(n=s[o],n===e||n.fn===e){s.splice(o,1);break}return s.length===0&&delete this._callbacks["$"+t],this};y.prototype.emit=function(t){this._callbacks=this._callbacks||{};for(var e=new Array(arguments.length-1),s=this._callbacks["$"+t],n=1;n<arguments.length;n++)e[n-1]=arguments[n];if(s){s=s.slice(0);for(var n=0,o=s.length;n<o;++n)s[n].apply(this,e)}return this};y.prototype.emitReserved=y.prototype.emit;y.prototype.listeners=function(t){return this._callbacks=this._callbacks||{},this._callbacks["$"+t]||[]};y.prototype.hasListeners=function(t){return!!this.listeners(t).length};var N=typeof Promise=="function"&&typeof Promise.resolve=="function"?e=>Promise.resolve().then(e):(e,s)=>s(e,0),T=typeof self<"u"?self:typeof window<"u"?window:Function("return this")(),ks="arraybuffer";function Me(t,...e){return e.reduce((s,n)=>(t.hasOwnProperty(n)&&(s[n]=t[n]),s),{})}var To=T.setTimeout,Ao=T.clearTimeout;function R(t,e){e.useNativeTimers?(t.setTimeoutFn=To.bind(T),t.clearTimeoutFn=Ao.bind(T)):(t.setTimeoutFn=T.setTimeout.bind(T),t.clearTimeoutFn=T.clearTimeout.bind(T))}function xs(t){var e;return typeof t=="string"?So(t):Math.ceil(((e=t.byteLength)!==null&&e!==void 0?e:t.size)/3)*4}function So(t){let e=0,s=0;for(let n=0,o=t.length;n<o;n++)e=t.charCodeAt(n),e<128?s+=1:e<2048?s+=2:e<55296||e>=57344?s+=3:(n++,s+=4);return s}function Ue(){return Date.now().toString(36).substring(3)+Math.random().toString(36).substring(2,5)}function Ts(t){let e="";for(let s in t)t.hasOwnProperty(s)&&(e.length&&(e+="&"),e+=encodeURIComponent(s)+"="+encodeURIComponent(t[s]));return e}function As(t){let e={},s=t.split("&");for(let n=0,o=s.length;n<o;n++){let i=s[n].split("=");e[decodeURIComponent(i[0])]=decodeURIComponent(i.slice(1).join("="))}return e}var He=class extends Error{constructor(e,s,n){super(e),this.description=s,this.context=n,this.type="TransportError"}},B=class extends y{constructor(e){super(),this.writable=!1,R(this,e),this.opts=e,this.query=e.query,this.socket=e.socket,this.supportsBinary=!e.forceBase64}onError(e,s,n){return super.emitReserved("error",new He(e,s,n)),this}open(){return this.readyState="opening",this.doOpen(),this}close(){return(this.readyState==="opening"||this.readyState==="open")&&(this.doClose(),this.onClose()),this}send(e){this.readyState==="open"&&this.write(e)}onOpen(){this.readyState="open",this.writable=!0,super.emitReserved("open")}onData(e){let s=fe(e,this.socket.binaryType);this.onPacket(s)}onPacket(e){super.emitReserved("packet",e)}onClose(e){this.readyState="closed",super.emitReserved("close",e)}pause(e){}createUri(e,s={}){return e+"://"+this._hostname()+this._port()+this.opts.path+this._query(s)}_hostname(){let e=this.opts.hostname;return e.indexOf(":")===-1?e:"["+e+"]"}_port(){return this.opts.port&&(this.opts.secure&&Number(this.opts.port)!==443||!this.opts.secure&&Number(this.opts.port)!==80)?":"+this.opts.port:""}_query(e){let s=Ts(e);return s.length?"?"+s:""}};var me=class extends B{constructor(){super(...arguments),this._polling=!1}get name(){return"polling"}doOpen(){this._poll()}pause(e){this.readyState="pausing";let s=()=>{this.readyState="paused",e()};if(this._polling||!this.writable){let n=0;this._polling&&(n++,this.once("pollComplete",function(){--n||s()})),this.writable||(n++,this.once("drain",function(){--n||s()}))}else s()}_poll(){this._polling=!0,this.doPoll(),this.emitReserved("poll")}onData(e){let s=n=>{if(this.readyState==="opening"&&n.type==="open"&&this.onOpen(),n.type==="close")return this.onClose({description:"transport closed by the server"}),!1;this.onPacket(n)};$s(e,this.socket.binaryType).forEach(s),this.readyState!=="closed"&&(this._polling=!1,this.emitReserved("pollComplete"),this.readyState==="open"&&this._poll())}doClose(){this.readyState==="open"&&this.write([{type:"close"}])}write(e){this.writable=!1,ws(e,s=>{this.doWrite(s,()=>{this.writable=!0,this.emitReserved("drain")})})}uri(){let e=this.opts.secure?"https":"http",s=this.query||{};return this.opts.timestampRequests!==!1&&(s[this.opts.timestampParam]=Ue()),!this.supportsBinary&&!s.sid&&(s.b64=1),this.createUri(e,s)}};var Ss=!1;try{Ss=typeof XMLHttpRequest<"u"&&"withCredentials"in new XMLHttpRequest}catch{}var Es=Ss;function Eo(){}var yt=class extends me{constructor(e){if(super(e),typeof location<"u"){let s=location.protocol==="https:",n=location.port;n||(n=s?"443":"80"),this.xd=typeof location<"u"&&e.hostname!==location.hostname||n!==e.port}}doWrite(e,s){let n=this.request({method:"POST",data:e});n.on("success",s),n.on("error",(o,i)=>{this.onError("xhr post error",o,i)})}doPoll(){let e=this.request();e.on("data",this.onData.bind(this)),e.on("error",(s,n)=>{this.onError("xhr poll error",s,n)}),this.pollXhr=e}},I=class t extends y{constructor(e,s,n){super(),this.createRequest=e,R(this,n),this._opts=n,this._method=n.method||"GET",this._uri=s,this._data=n.data!==void 0?n.data:null,this._create()}_create(){var e;let s=Me(this._opts,"agent","pfx","key","passphrase","cert","ca","ciphers","rejectUnauthorized","autoUnref");s.xdomain=!!this._opts.xd;let n=this._xhr=this.createRequest(s);try{n.open(this._method,this._uri,!0);try{if(this._opts.extraHeaders){n.setDisableHeaderCheck&&n.setDisableHeaderCheck(!0);for(let o in this._opts.extraHeaders)this._opts.extraHeaders.hasOwnProperty(o)&&n.setRequestHeader(o,this._opts.extraHeaders[o])}}catch{}if(this._method==="POST")try{n.setRequestHeader("Content-type","text/plain;charset=UTF-8")}catch{}try{n.setRequestHeader("Accept","*/*")}catch{}(e=this._opts.cookieJar)===null||e===void 0||e.addCookies(n),"withCredentials"in n&&(n.withCredentials=this._opts.withCredentials),this._opts.requestTimeout&&(n.timeout=this._opts.requestTimeout),n.onreadystatechange=()=>{var o;n.readyState===3&&((o=this._opts.cookieJar)===null||o===void 0||o.parseCookies(n.getResponseHeader("set-cookie"))),n.readyState===4&&(n.status===200||n.status===1223?this._onLoad():this.setTimeoutFn(()=>{this._onError(typeof n.status=="number"?n.status:0)},0))},n.send(this._data)}catch(o){this.setTimeoutFn(()=>{this._onError(o)},0);return}typeof document<"u"&&(this._index=t.requestsCount++,t.requests[this._index]=this)}_onError(e){this.emitReserved("error",e,this._xhr),this._cleanup(!0)}_cleanup(e){if(!(typeof this._xhr>"u"||this._xhr===null)){if(this._xhr.onreadystatechange=Eo,e)try{this._xhr.abort()}catch{}typeof document<"u"&&delete t.requests[this._index],this._xhr=null}}_onLoad(){let e=this._xhr.responseText;e!==null&&(this.emitReserved("data",e),this.emitReserved("success"),this._cleanup())}abort(){this._cleanup()}};I.requestsCount=0;I.requests={};if(typeof document<"u"){if(typeof attachEvent=="function")attachEvent("onunload",Os);else if(typeof addEventListener=="function"){let t="onpagehide"in T?"pagehide":"unload";addEventListener(t,Os,!1)}}function Os(){for(let t in I.requests)I.requests.hasOwnProperty(t)&&I.requests[t].abort()}var Oo=(function(){let t=Cs({xdomain:!1});return t&&t.responseType!==null})(),F=class extends yt{constructor(e){super(e);let s=e&&e.forceBase64;this.supportsBinary=Oo&&!s}request(e={}){return Object.assign(e,{xd:this.xd},this.opts),new I(Cs,this.uri(),e)}};function Cs(t){let e=t.xdomain;try{if(typeof XMLHttpRequest<"u"&&(!e||Es))return new XMLHttpRequest}catch{}if(!e)try{return new T[["Active"].concat("Object").join("X")]("Microsoft.XMLHTTP")}catch{}}var Ns=typeof navigator<"u"&&typeof navigator.product=="string"&&navigator.product.toLowerCase()==="reactnative",$t=class extends B{get name(){return"websocket"}doOpen(){let e=this.uri(),s=this.opts.protocols,n=Ns?{}:Me(this.opts,"agent","perMessageDeflate","pfx","key","passphrase","cert","ca","ciphers","rejectUnauthorized","localAddress","protocolVersion","origin","maxPayload","family","checkServerIdentity");this.opts.extraHeaders&&(n.headers=Object.assign({},this.opts.extraHeaders));try{this.ws=this.createSocket(e,s,n)}catch(o){return this.emitReserved("error",o)}this.ws.binaryType=this.socket.binaryType,this.addEventListeners()}addEventListeners(){this.ws.onopen=()=>{this.opts.autoUnref&&this.ws._socket.unref(),this.onOpen()},this.ws.onclose=e=>this.onClose({description:"websocket connection closed",context:e}),this.ws.onmessage=e=>this.onData(e.data),this.ws.onerror=e=>this.onError("websocket error",e)}write(e){this.writable=!1;for(let s=0;s<e.length;s++){let n=e[s],o=s===e.length-1;de(n,this.supportsBinary,i=>{try{this.doWrite(n,i)}catch{}o&&N(()=>{this.writable=!0,this.emitReserved("drain")},this.setTimeoutFn)})}}doClose(){typeof this.ws<"u"&&(this.ws.onerror=()=>{},this.ws.close(),this.ws=null)}uri(){let e=this.opts.secure?"wss":"ws",s=this.query||{};return this.opts.timestampRequests&&(s[this.opts.timestampParam]=Ue()),this.supportsBinary||(s.b64=1),this.createUri(e,s)}},wt=T.WebSocket||T.MozWebSocket,D=class extends $t{createSocket(e,s,n){return Ns?new wt(e,s,n):s?new wt(e,s):new wt(e)}doWrite(e,s){this.ws.send(s)}};var ee=class extends B{get name(){return"webtransport"}doOpen(){try{this._transport=new WebTransport(this.createUri("https"),this.opts.transportOptions[this.name])}catch(e){return this.emitReserved("error",e)}this._transport.closed.then(()=>{this.onClose()}).catch(e=>{this.onError("webtransport error",e)}),this._transport.ready.then(()=>{this._transport.createBidirectionalStream().then(e=>{let s=_s(Number.MAX_SAFE_INTEGER,this.socket.binaryType),n=e.readable.pipeThrough(s).getReader(),o=vs();o.readable.pipeTo(e.writable),this._writer=o.writable.getWriter();let i=()=>{n.read().then(({done:l,value:c})=>{l||(this.onPacket(c),i())}).catch(l=>{})};i();let a={type:"open"};this.query.sid&&(a.data=`{"sid":"${this.query.sid}"}`),this._writer.write(a).then(()=>this.onOpen())})})}write(e){this.writable=!1;for(let s=0;s<e.length;s++){let n=e[s],o=s===e.length-1;this._writer.write(n).then(()=>{o&&N(()=>{this.writable=!0,this.emitReserved("drain")},this.setTimeoutFn)})}}doClose(){var e;(e=this._transport)===null||e===void 0||e.close()}};var vt={websocket:D,webtransport:ee,polling:F};var Co=/^(?:(?![^:@\/?#]+:[^:@\/]*@)(http|https|ws|wss):\/\/)?((?:(([^:@\/?#]*)(?::([^:@\/?#]*))?)?@)?((?:[a-f0-9]{0,4}:){2,7}[a-f0-9]{0,4}|[^:\/?#]*)(?::(\d*))?)(((\/(?:[^?#](?![^?#\/]*\.[^?#\/.]+(?:[?#]|$)))*\/?)?([^?#\/]*))(?:\?([^#]*))?(?:#(.*))?)/,No=["source","protocol","authority","userInfo","user","password","host","port","relative","path","directory","file","query","anchor"];function te(t){if(t.length>8e3)throw"URI too long";let e=t,s=t.indexOf("["),n=t.indexOf("]");s!=-1&&n!=-1&&(t=t.substring(0,s)+t.substring(s,n).replace(/:/g,";")+t.substring(n,t.length));let o=Co.exec(t||""),i={},a=14;for(;a--;)i[No[a]]=o[a]||"";return s!=-1&&n!=-1&&(i.source=e,i.host=i.host.substring(1,i.host.length-1).replace(/;/g,":"),i.authority=i.authority.replace("[","").replace("]","").replace(/;/g,":"),i.ipv6uri=!0),i.pathNames=Ro(i,i.path),i.queryKey=Bo(i,i.query),i}function Ro(t,e){let s=/\/{2,9}/g,n=e.replace(s,"/").split("/");return(e.slice(0,1)=="/"||e.length===0)&&n.splice(0,1),e.slice(-1)=="/"&&n.splice(n.length-1,1),n}function Bo(t,e){let s={};return e.replace(/(?:^|&)([^&=]*)=?([^&]*)/g,function(n,o,i){o&&(s[o]=i)}),s}var _t=typeof addEventListener=="function"&&typeof removeEventListener=="function",Ve=[],Po=2147483647;_t&&addEventListener("offline",()=>{Ve.forEach(t=>t())},!1);var V=class t extends y{constructor(e,s={}){var n,o;if(super(),this.binaryType=ks,this.writeBuffer=[],this._prevBufferLen=0,this._upgrades=[],this._pingInterval=-1,this._pingTimeout=-1,this._maxPayload=-1,this._pingTimeoutTime=1/0,e&&typeof e=="object"&&(s=e,e=null),e){let i=te(e);s.hostname=i.host,s.secure=i.protocol==="https"||i.protocol==="wss",s.port=i.port,i.query&&(s.query=i.query)}else s.host&&(s.hostname=te(s.host).host);if(R(this,s),this.secure=s.secure!=null?s.secure:typeof location<"u"&&location.protocol==="https:",s.hostname&&!s.port&&(s.port=this.secure?"443":"80"),this.hostname=s.hostname||(typeof location<"u"?location.hostname:"localhost"),this.port=s.port||(typeof location<"u"&&location.port?location.port:this.secure?"443":"80"),s.transportImplementations&&s.transports)throw new Error("specifying both 'transportImplementations' and 'transports' options is not supported");s.transportImplementations||!((n=s.transports)===null||n===void 0)&&n.length&&typeof s.transports[0]=="function"?(this.transports=[],this._transportsByName=Object.create(null),((o=s.transportImplementations)!==null&&o!==void 0?o:s.transports).forEach(i=>{let a=i.prototype.name;this.transports.push(a),this._transportsByName[a]=i})):(this.transports=s.transports?[...s.transports]:["polling","websocket","webtransport"],this._transportsByName=vt),this.opts=Object.assign({path:"/engine.io",agent:!1,withCredentials:!1,upgrade:!0,timestampParam:"t",rememberUpgrade:!1,addTrailingSlash:!0,rejectUnauthorized:!0,perMessageDeflate:{threshold:1024},transportOptions:{},closeOnBeforeunload:!1},s),this.opts.path=this.opts.path.replace(/\/$/,"")+(this.opts.addTrailingSlash?"/":""),typeof this.opts.query=="string"&&(this.opts.query=As(this.opts.query)),_t&&(this.opts.closeOnBeforeunload&&(this._beforeunloadEventListener=()=>{this.transport&&(this.transport.removeAllListeners(),this.transport.close())},addEventListener("beforeunload",this._beforeunloadEventListener,!1)),this.hostname!=="localhost"&&(this._offlineEventListener=()=>{this._onClose("transport close",{description:"network connection lost"})},Ve.push(this._offlineEventListener))),this.opts.withCredentials&&(this._cookieJar=void 0),this._open()}createTransport(e){let s=Object.assign({},this.opts.query);s.EIO=bt,s.transport=e,this.id&&(s.sid=this.id);let n=Object.assign({},this.opts,{query:s,socket:this,hostname:this.hostname,secure:this.secure,port:this.port},this.opts.transportOptions[e]);return new this._transportsByName[e](n)}_open(){if(this.transports.length===0){this.setTimeoutFn(()=>{this.emitReserved("error","No transports available")},0);return}let e=this.opts.rememberUpgrade&&t.priorWebsocketSuccess&&this.transports.indexOf("websocket")!==-1?"websocket":this.transports[0];this.readyState="opening";let s=this.createTransport(e);s.open(),this.setTransport(s)}setTransport(e){this.transport&&this.transport.removeAllListeners(),this.transport=e,e.on("drain",this._onDrain.bind(this)).on("packet",this._onPacket.bind(this)).on("error",this._onError.bind(this)).on("close",s=>this._onClose("transport close",s))}_probe(e){let s=this.createTransport(e),n=!1;t.priorWebsocketSuccess=!1;let o=()=>{n||(s.send([{type:"ping",data:"probe"}]),s.once("packet",d=>{if(!n)if(d.type==="pong"&&d.data==="probe"){if(this.upgrading=!0,this.emitReserved("upgrading",s),!s)return;t.priorWebsocketSuccess=s.name==="websocket",this.transport.pause(()=>{n||this.readyState!=="closed"&&(p(),this.setTransport(s),s.send([{type:"upgrade"}]),this.upgrading=!1,this.emitReserved("upgrade",s),s=null,this.flush())})}else{let f=new Error("probe error");f.transport=s.name,i(),this.emitReserved("upgradeError",f)}}))};function i(){n||(n=!0,p(),s.close(),s=null)}let a=d=>{let f=new Error("probe error: "+d);f.transport=s.name,i(),this.emitReserved("upgradeError",f)};function l(){a("transport closed")}function c(){a("socket closed")}function h(d){s&&d.name!==s.name&&i()}let p=()=>{s.removeListener("open",o),s.removeListener("error",a),s.removeListener("close",l),this.off("close",c),this.off("upgrading",h)};s.once("open",o),s.once("error",a),s.once("close",l),this.once("close",c),this.once("upgrading",h),this._upgrades.indexOf("webtransport")!==-1&&e!=="webtransport"?this.setTimeoutFn(()=>{n||s.open()},200):s.open()}onOpen(){if(this.readyState==="closing"&&this.writeBuffer.length===0)return this._doClose();if(this.readyState="open",t.priorWebsocketSuccess=this.transport.name==="websocket",this.emitReserved("open"),this.flush(),this.readyState==="open"&&this.opts.upgrade)for(let e=0;e<this._upgrades.length;e++)this._probe(this._upgrades[e])}_onPacket(e){if(this.readyState==="opening"||this.readyState==="open"||this.readyState==="closing")switch(this.emitReserved("packet",e),this.emitReserved("heartbeat"),e.type){case"open":this.onHandshake(JSON.parse(e.data));break;case"ping":this._sendPacket("pong"),this.emitReserved("ping"),this.emitReserved("pong"),this._resetPingTimeout();break;case"error":let s=new Error("server error");s.code=e.data,this._onError(s);break;case"message":this.emitReserved("data",e.data),this.emitReserved("message",e.data);break}}onHandshake(e){this.emitReserved("handshake",e),this.id=e.sid,this.transport.query.sid=e.sid,this._upgrades=this._filterUpgrades(e.upgrades),this._pingInterval=e.pingInterval,this._pingTimeout=e.pingTimeout,this._maxPayload=e.maxPayload,this.onOpen(),this.readyState!=="closed"&&this._resetPingTimeout()}_resetPingTimeout(){this.clearTimeoutFn(this._pingTimeoutTimer);let e=Math.min(this._pingInterval+this._pingTimeout,Po);this._pingTimeoutTime=Date.now()+e,this._pingTimeoutTimer=this.setTimeoutFn(()=>{this._onClose("ping timeout")},e),this.opts.autoUnref&&this._pingTimeoutTimer.unref()}_onDrain(){this.writeBuffer.splice(0,this._prevBufferLen),this._prevBufferLen=0,this.writeBuffer.length===0?this.emitReserved("drain"):this.flush()}flush(){if(this.readyState!=="closed"&&this.transport.writable&&!this.upgrading&&this.writeBuffer.length){let e=this._getWritablePackets();this.transport.send(e),this._prevBufferLen=e.length,this.emitReserved("flush")}}_getWritablePackets(){if(!(this._maxPayload&&this.transport.name==="polling"&&this.writeBuffer.length>1))return this.writeBuffer;let s=1;for(let n=0;n<this.writeBuffer.length;n++){let o=this.writeBuffer[n].data;if(o&&(s+=xs(o)),n>0&&s>this._maxPayload)return this.writeBuffer.slice(0,n);s+=2}return this.writeBuffer}_hasPingExpired(){if(!this._pingTimeoutTime)return!0;let e=Date.now()>this._pingTimeoutTime;return e&&(this._pingTimeoutTime=0,N(()=>{this._onClose("ping timeout")},this.setTimeoutFn)),e}write(e,s,n){return this._sendPacket("message",e,s,n),this}send(e,s,n){return this._sendPacket("message",e,s,n),this}_sendPacket(e,s,n,o){if(typeof s=="function"&&(o=s,s=void 0),typeof n=="function"&&(o=n,n={}),this.readyState==="closing"||this.readyState==="closed")return;n=n||{},n.compress=n.compress!==!1;let i={type:e,data:s,options:n};this.emitReserved("packetCreate",i),this.writeBuffer.push(i),o&&this.once("flush",o),this.flush()}close(){let e=()=>{this.off("upgrade",e),this.off("upgradeError",e),this._doClose()},s=()=>{this.once("upgrade",e),this.once("upgradeError",e)};if(this.readyState==="opening"||this.readyState==="open"){let n=this.readyState==="opening";this.readyState="closing",this.writeBuffer.length?this.once("drain",()=>{this.upgrading?s():this._doClose()}):this.upgrading?s():n||this._doClose()}return this}_doClose(){this._onClose("forced close")}_onError(e){if(t.priorWebsocketSuccess=!1,this.readyState==="closing")return this._doClose();if(this.opts.tryAllTransports&&this.transports.length>1&&this.readyState==="opening")return this.transports.shift(),this._open();this.emitReserved("error",e),this._onClose("transport error",e)}_onClose(e,s){if(this.readyState==="opening"||this.readyState==="open"||this.readyState==="closing"){if(this.clearTimeoutFn(this._pingTimeoutTimer),this.transport.removeAllListeners("close"),this.transport.close(),this.transport.removeAllListeners(),_t&&(this._beforeunloadEventListener&&removeEventListener("beforeunload",this._beforeunloadEventListener,!1),this._offlineEventListener)){let n=Ve.indexOf(this._offlineEventListener);n!==-1&&Ve.splice(n,1)}this.readyState="closed",this.id=null,this.emitReserved("close",e,s),this.writeBuffer=[],this._prevBufferLen=0}}_filterUpgrades(e){let s=[];for(let n=0;n<e.length;n++)~this.transports.indexOf(e[n])&&s.push(e[n]);return s}};V.protocol=bt;var Ta=V.protocol;function Rs(t,e="",s){let n=t;s=s||typeof location<"u"&&location,t==null&&(t=s.protocol+"//"+s.host),typeof t=="string"&&(t.charAt(0)==="/"&&(t.charAt(1)==="/"?t=s.protocol+t:t=s.host+t),/^(https?|wss?):\/\//.test(t)||(typeof s<"u"?t=s.protocol+"//"+t:t="https://"+t),n=te(t)),n.port||(/^(http|ws)$/.test(n.protocol)?n.port="80":/^(http|ws)s$/.test(n.protocol)&&(n.port="443")),n.path=n.path||"/";let i=n.host.indexOf(":")!==-1?"["+n.host+"]":n.host;return n.id=n.protocol+"://"+i+":"+n.port+e,n.href=n.protocol+"://"+i+(s&&s.port===n.port?"":":"+n.port),n}var St={};vo(St,{Decoder:()=>Tt,Encoder:()=>xt,PacketType:()=>m,isPacketValid:()=>jo,protocol:()=>Fs});var m;(function(t){t[t.CONNECT=0]="CONNECT",t[t.DISCONNECT=1]="DISCONNECT",t[t.EVENT=2]="EVENT",t[t.ACK=3]="ACK",t[t.CONNECT_ERROR=4]="CONNECT_ERROR",t[t.BINARY_EVENT=5]="BINARY_EVENT",t[t.BINARY_ACK=6]="BINARY_ACK"})(m||(m={}));var Io=typeof ArrayBuffer=="function",Fo=t=>typeof ArrayBuffer.isView=="function"?ArrayBuffer.isView(t):t.buffer instanceof ArrayBuffer,Bs=Object.prototype.toString,Do=typeof Blob=="function"||typeof Blob<"u"&&Bs.call(Blob)==="[object BlobConstructor]",qo=typeof File=="function"||typeof File<"u"&&Bs.call(File)==="[object FileConstructor]";function be(t){return Io&&(t instanceof ArrayBuffer||Fo(t))||Do&&t instanceof Blob||qo&&t instanceof File}function ge(t,e){if(!t||typeof t!="object")return!1;if(Array.isArray(t)){for(let s=0,n=t.length;s<n;s++)if(ge(t[s]))return!0;return!1}if(be(t))return!0;if(t.toJSON&&typeof t.toJSON=="function"&&!e)return ge(t.toJSON(),!0);for(let s in t)if(Object.prototype.hasOwnProperty.call(t,s)&&ge(t[s]))return!0;return!1}function Ps(t){let e=[],s=t.data,n=t;return n.data=je(s,e),n.attachments=e.length,{packet:n,buffers:e}}function je(t,e,s){if(!t)return t;if(be(t)){let n={_placeholder:!0,num:e.length};return e.push(t),n}else if(Array.isArray(t)){let n=new Array(t.length);for(let o=0;o<t.length;o++)n[o]=je(t[o],e);return n}else if(typeof t=="object"&&!(t instanceof Date)){if(t.toJSON&&typeof t.toJSON=="function"&&!s)return je(t.toJSON(),e,!0);let n={};for(let o in t)Object.prototype.hasOwnProperty.call(t,o)&&(n[o]=je(t[o],e));return n}return t}function Ls(t,e,s){return t.data=kt(t.data,e,0,s),delete t.attachments,t}function kt(t,e,s,n){if(!t)return t;if(s>n)throw new Error("Maximum nesting depth exceeded");if(t&&t._placeholder===!0){if(Number.isInteger(t.num)&&t.num>=0&&t.num<e.length)return e[t.num];throw new Error("illegal attachments")}else if(Array.isArray(t))for(let o=0;o<t.length;o++)t[o]=kt(t[o],e,s+1,n);else if(typeof t=="object")for(let o in t)Object.prototype.hasOwnProperty.call(t,o)&&(t[o]=kt(t[o],e,s+1,n));return t}var We=100,Mo=100,Is=["connect","connect_error","disconnect","disconnecting","newListener","removeListener"],Fs=5;var xt=class{constructor(e){this.replacer=e}encode(e){return(e.type===m.EVENT||e.type===m.ACK)&&ge(e)?this.encodeAsBinary({type:e.type===m.EVENT?m.BINARY_EVENT:m.BINARY_ACK,nsp:e.nsp,data:e.data,id:e.id}):[this.encodeAsString(e)]}encodeAsString(e){let s=""+e.type;return(e.type===m.BINARY_EVENT||e.type===m.BINARY_ACK)&&(s+=e.attachments+"-"),e.nsp&&e.nsp!=="/"&&(s+=e.nsp+","),e.id!=null&&(s+=e.id),e.data!=null&&(s+=JSON.stringify(e.data,this.replacer)),s}encodeAsBinary(e){let s=Ps(e),n=this.encodeAsString(s.packet),o=s.buffers;return o.unshift(n),o}},Tt=class t extends y{constructor(e){super(),this.reconstructor=null,this.opts=Object.assign({reviver:void 0,maxAttachments:10,maxPayloadElements:We,maxBinaryDepth:Mo},typeof e=="function"?{reviver:e}:e)}add(e){let s;if(typeof e=="string"){if(this.reconstructor)throw new Error("got plaintext data when reconstructing a packet");s=this.decodeString(e);let n=s.type===m.BINARY_EVENT;n||s.type===m.BINARY_ACK?(s.type=n?m.EVENT:m.ACK,this.reconstructor=new At(s,this.opts)):super.emitReserved("decoded",s)}else if(be(e)||e.base64)if(this.reconstructor)s=this.reconstructor.takeBinaryData(e),s&&(this.reconstructor=null,super.emitReserved("decoded",s));else throw new Error("got binary data when not reconstructing a packet");else throw new Error("Unknown type: "+e)}decodeString(e){let s=0,n={type:Number(e.charAt(0))};if(m[n.type]===void 0)throw new Error("unknown packet type "+n.type);if(n.type===m.BINARY_EVENT||n.type===m.BINARY_ACK){let i=s+1;for(;e.charAt(++s)!=="-"&&s!=e.length;);let a=e.substring(i,s);if(a!=Number(a)||e.charAt(s)!=="-")throw new Error("Illegal attachments");let l=Number(a);if(!Ds(l)||l<1)throw new Error("Illegal attachments");if(l>this.opts.maxAttachments)throw new Error("too many attachments");n.attachments=l}if(e.charAt(s+1)==="/"){let i=s+1;for(;++s&&!(e.charAt(s)===","||s===e.length););n.nsp=e.substring(i,s)}else n.nsp="/";let o=e.charAt(s+1);if(o!==""&&Number(o)==o){let i=s+1;for(;++s;){let a=e.charAt(s);if(a==null||Number(a)!=a){--s;break}if(s===e.length)break}n.id=Number(e.substring(i,s+1))}if(++s<e.length&&(n.data=this.tryParse(e.substring(s))),!t.isPayloadValid(n.type,n.data,this.opts.maxPayloadElements))throw new Error("invalid payload");return n}tryParse(e){try{return JSON.parse(e,this.opts.reviver)}catch{return}}static isPayloadValid(e,s,n=We){switch(e){case m.CONNECT:return s===void 0||Ke(s);case m.DISCONNECT:return s===void 0;case m.CONNECT_ERROR:return typeof s=="string"||Ke(s);case m.EVENT:case m.BINARY_EVENT:return Array.isArray(s)&&(typeof s[0]=="number"||typeof s[0]=="string"&&Is.indexOf(s[0])===-1)&&s.length<=n;case m.ACK:case m.BINARY_ACK:return Array.isArray(s)&&s.length<=n}}destroy(){this.reconstructor&&(this.reconstructor.finishedReconstruction(),this.reconstructor=null)}},At=class{constructor(e,s){this.buffers=[],this.reconPack=e,this.opts=s}takeBinaryData(e){if(this.buffers.push(e),this.buffers.length===this.reconPack.attachments){let s=Ls(this.reconPack,this.buffers,this.opts.maxBinaryDepth);return this.finishedReconstruction(),s}return null}finishedReconstruction(){this.reconPack=null,this.buffers=[]}};function Uo(t){return typeof t=="string"}var Ds=Number.isInteger||function(t){return typeof t=="number"&&isFinite(t)&&Math.floor(t)===t};function Ho(t){return t===void 0||Ds(t)}function Ke(t){return Object.prototype.toString.call(t)==="[object Object]"}function Vo(t,e){switch(t){case m.CONNECT:return e===void 0||Ke(e);case m.DISCONNECT:return e===void 0;case m.EVENT:return Array.isArray(e)&&(typeof e[0]=="number"||typeof e[0]=="string"&&Is.indexOf(e[0])===-1)&&e.length<=We;case m.ACK:return Array.isArray(e)&&e.length<=We;case m.CONNECT_ERROR:return typeof e=="string"||Ke(e);default:return!1}}function jo(t){return Uo(t.nsp)&&Ho(t.id)&&Vo(t.type,t.data)}function S(t,e,s){return t.on(e,s),function(){t.off(e,s)}}var Wo=Object.freeze({connect:1,connect_error:1,disconnect:1,disconnecting:1,newListener:1,removeListener:1}),se=class extends y{constructor(e,s,n){super(),this.connected=!1,this.recovered=!1,this.receiveBuffer=[],this.sendBuffer=[],this._queue=[],this._queueSeq=0,this.ids=0,this.acks={},this.flags={},this.io=e,this.nsp=s,n&&n.auth&&(this.auth=n.auth),this._opts=Object.assign({},n),this.io._autoConnect&&this.open()}get disconnected(){return!this.connected}subEvents(){if(this.subs)return;let e=this.io;this.subs=[S(e,"open",this.onopen.bind(this)),S(e,"packet",this.onpacket.bind(this)),S(e,"error",this.onerror.bind(this)),S(e,"close",this.onclose.bind(this))]}get active(){return!!this.subs}connect(){return this.connected?this:(this.subEvents(),this.io._reconnecting||this.io.open(),this.io._readyState==="open"&&this.onopen(),this)}open(){return this.connect()}send(...e){return e.unshift("message"),this.emit.apply(this,e),this}emit(e,...s){var n,o,i;if(Wo.hasOwnProperty(e))throw new Error('"'+e.toString()+'" is a reserved event name');if(s.unshift(e),this._opts.retries&&!this.flags.fromQueue&&!this.flags.volatile)return this._addToQueue(s),this;let a={type:m.EVENT,data:s};if(a.options={},a.options.compress=this.flags.compress!==!1,typeof s[s.length-1]=="function"){let p=this.ids++,d=s.pop();this._registerAckCallback(p,d),a.id=p}let l=(o=(n=this.io.engine)===null||n===void 0?void 0:n.transport)===null||o===void 0?void 0:o.writable,c=this.connected&&!(!((i=this.io.engine)===null||i===void 0)&&i._hasPingExpired());return this.flags.volatile&&!l||(c?(this.notifyOutgoingListeners(a),this.packet(a)):this.sendBuffer.push(a)),this.flags={},this}_registerAckCallback(e,s){var n;let o=(n=this.flags.timeout)!==null&&n!==void 0?n:this._opts.ackTimeout;if(o===void 0){this.acks[e]=s;return}let i=this.io.setTimeoutFn(()=>{delete this.acks[e];for(let l=0;l<this.sendBuffer.length;l++)this.sendBuffer[l].id===e&&this.sendBuffer.splice(l,1);s.call(this,new Error("operation has timed out"))},o),a=(...l)=>{this.io.clearTimeoutFn(i),s.apply(this,l)};a.withError=!0,this.acks[e]=a}emitWithAck(e,...s){return new Promise((n,o)=>{let i=(a,l)=>a?o(a):n(l);i.withError=!0,s.push(i),this.emit(e,...s)})}_addToQueue(e){let s;typeof e[e.length-1]=="function"&&(s=e.pop());let n={id:this._queueSeq++,tryCount:0,pending:!1,args:e,flags:Object.assign({fromQueue:!0},this.flags)};e.push((o,...i)=>(this._queue[0],o!==null?n.tryCount>this._opts.retries&&(this._queue.shift(),s&&s(o)):(this._queue.shift(),s&&s(null,...i)),n.pending=!1,this._drainQueue())),this._queue.push(n),this._drainQueue()}_drainQueue(e=!1){if(!this.connected||this._queue.length===0)return;let s=this._queue[0];s.pending&&!e||(s.pending=!0,s.tryCount++,this.flags=s.flags,this.emit.apply(this,s.args))}packet(e){e.nsp=this.nsp,this.io._packet(e)}onopen(){typeof this.auth=="function"?this.auth(e=>{this._sendConnectPacket(e)}):this._sendConnectPacket(this.auth)}_sendConnectPacket(e){this.packet({type:m.CONNECT,data:this._pid?Object.assign({pid:this._pid,offset:this._lastOffset},e):e})}onerror(e){this.connected||this.emitReserved("connect_error",e)}onclose(e,s){this.connected=!1,delete this.id,this.emitReserved("disconnect",e,s),this._clearAcks()}_clearAcks(){Object.keys(this.acks).forEach(e=>{if(!this.sendBuffer.some(n=>String(n.id)===e)){let n=this.acks[e];delete this.acks[e],n.withError&&n.call(this,new Error("socket has been disconnected"))}})}onpacket(e){if(e.nsp===this.nsp)switch(e.type){case m.CONNECT:e.data&&e.data.sid?this.onconnect(e.data.sid,e.data.pid):this.emitReserved("connect_error",new Error("It seems you are trying to reach a Socket.IO server in v2.x with a v3.x client, but they are not compatible (more information here: https://socket.io/docs/v3/migrating-from-2-x-to-3-0/)"));break;case m.EVENT:case m.BINARY_EVENT:this.onevent(e);break;case m.ACK:case m.BINARY_ACK:this.onack(e);break;case m.DISCONNECT:this.ondisconnect();break;case m.CONNECT_ERROR:this.destroy();let n=new Error(e.data.message);n.data=e.data.data,this.emitReserved("connect_error",n);break}}onevent(e){let s=e.data||[];e.id!=null&&s.push(this.ack(e.id)),this.connected?this.emitEvent(s):this.receiveBuffer.push(Object.freeze(s))}emitEvent(e){if(this._anyListeners&&this._anyListeners.length){let s=this._anyListeners.slice();for(let n of s)n.apply(this,e)}super.emit.apply(this,e),this._pid&&e.length&&typeof e[e.length-1]=="string"&&(this._lastOffset=e[e.length-1])}ack(e){let s=this,n=!1;return function(...o){n||(n=!0,s.packet({type:m.ACK,id:e,data:o}))}}onack(e){let s=this.acks[e.id];typeof s=="function"&&(delete this.acks[e.id],s.withError&&e.data.unshift(null),s.apply(this,e.data))}onconnect(e,s){this.id=e,this.recovered=s&&this._pid===s,this._pid=s,this.connected=!0,this.emitBuffered(),this._drainQueue(!0),this.emitReserved("connect")}emitBuffered(){this.receiveBuffer.forEach(e=>this.emitEvent(e)),this.receiveBuffer=[],this.sendBuffer.forEach(e=>{this.notifyOutgoingListeners(e),this.packet(e)}),this.sendBuffer=[]}ondisconnect(){this.destroy(),this.onclose("io server disconnect")}destroy(){this.subs&&(this.subs.forEach(e=>e()),this.subs=void 0),this.io._destroy(this)}disconnect(){return this.connected&&this.packet({type:m.DISCONNECT}),this.destroy(),this.connected&&this.onclose("io client disconnect"),this}close(){return this.disconnect()}compress(e){return this.flags.compress=e,this}get volatile(){return this.flags.volatile=!0,this}timeout(e){return this.flags.timeout=e,this}onAny(e){return this._anyListeners=this._anyListeners||[],this._anyListeners.push(e),this}prependAny(e){return this._anyListeners=this._anyListeners||[],this._anyListeners.unshift(e),this}offAny(e){if(!this._anyListeners)return this;if(e){let s=this._anyListeners;for(let n=0;n<s.length;n++)if(e===s[n])return s.splice(n,1),this}else this._anyListeners=[];return this}listenersAny(){return this._anyListeners||[]}onAnyOutgoing(e){return this._anyOutgoingListeners=this._anyOutgoingListeners||[],this._anyOutgoingListeners.push(e),this}prependAnyOutgoing(e){return this._anyOutgoingListeners=this._anyOutgoingListeners||[],this._anyOutgoingListeners.unshift(e),this}offAnyOutgoing(e){if(!this._anyOutgoingListeners)return this;if(e){let s=this._anyOutgoingListeners;for(let n=0;n<s.length;n++)if(e===s[n])return s.splice(n,1),this}else this._anyOutgoingListeners=[];return this}listenersAnyOutgoing(){return this._anyOutgoingListeners||[]}notifyOutgoingListeners(e){if(this._anyOutgoingListeners&&this._anyOutgoingListeners.length){let s=this._anyOutgoingListeners.slice();for(let n of s)n.apply(this,e.data)}}};function j(t){t=t||{},this.ms=t.min||100,this.max=t.max||1e4,this.factor=t.factor||2,this.jitter=t.jitter>0&&t.jitter<=1?t.jitter:0,this.attempts=0}j.prototype.duration=function(){var t=this.ms*Math.pow(this.factor,this.attempts++);if(this.jitter){var e=Math.random(),s=Math.floor(e*this.jitter*t);t=(Math.floor(e*10)&1)==0?t-s:t+s}return Math.min(t,this.max)|0};j.prototype.reset=function(){this.attempts=0};j.prototype.setMin=function(t){this.ms=t};j.prototype.setMax=function(t){this.max=t};j.prototype.setJitter=function(t){this.jitter=t};var ne=class extends y{constructor(e,s){var n;super(),this.nsps={},this.subs=[],e&&typeof e=="object"&&(s=e,e=void 0),s=s||{},s.path=s.path||"/socket.io",this.opts=s,R(this,s),this.reconnection(s.reconnection!==!1),this.reconnectionAttempts(s.reconnectionAttempts||1/0),this.reconnectionDelay(s.reconnectionDelay||1e3),this.reconnectionDelayMax(s.reconnectionDelayMax||5e3),this.randomizationFactor((n=s.randomizationFactor)!==null&&n!==void 0?n:.5),this.backoff=new j({min:this.reconnectionDelay(),max:this.reconnectionDelayMax(),jitter:this.randomizationFactor()}),this.timeout(s.timeout==null?2e4:s.timeout),this._readyState="closed",this.uri=e;let o=s.parser||St;this.encoder=new o.Encoder,this.decoder=new o.Decoder,this._autoConnect=s.autoConnect!==!1,this._autoConnect&&this.open()}reconnection(e){return arguments.length?(this._reconnection=!!e,e||(this.skipReconnect=!0),this):this._reconnection}reconnectionAttempts(e){return e===void 0?this._reconnectionAttempts:(this._reconnectionAttempts=e,this)}reconnectionDelay(e){var s;return e===void 0?this._reconnectionDelay:(this._reconnectionDelay=e,(s=this.backoff)===null||s===void 0||s.setMin(e),this)}randomizationFactor(e){var s;return e===void 0?this._randomizationFactor:(this._randomizationFactor=e,(s=this.backoff)===null||s===void 0||s.setJitter(e),this)}reconnectionDelayMax(e){var s;return e===void 0?this._reconnectionDelayMax:(this._reconnectionDelayMax=e,(s=this.backoff)===null||s===void 0||s.setMax(e),this)}timeout(e){return arguments.length?(this._timeout=e,this):this._timeout}maybeReconnectOnOpen(){!this._reconnecting&&this._reconnection&&this.backoff.attempts===0&&this.reconnect()}open(e){if(~this._readyState.indexOf("open"))return this;this.engine=new V(this.uri,this.opts);let s=this.engine,n=this;this._readyState="opening",this.skipReconnect=!1;let o=S(s,"open",function(){n.onopen(),e&&e()}),i=l=>{this.cleanup(),this._readyState="closed",this.emitReserved("error",l),e?e(l):this.maybeReconnectOnOpen()},a=S(s,"error",i);if(this._timeout!==!1){let l=this._timeout,c=this.setTimeoutFn(()=>{o(),i(new Error("timeout")),s.close()},l);this.opts.autoUnref&&c.unref(),this.subs.push(()=>{this.clearTimeoutFn(c)})}return this.subs.push(o),this.subs.push(a),this}connect(e){return this.open(e)}onopen(){this.cleanup(),this._readyState="open",this.emitReserved("open");let e=this.engine;this.subs.push(S(e,"ping",this.onping.bind(this)),S(e,"data",this.ondata.bind(this)),S(e,"error",this.onerror.bind(this)),S(e,"close",this.onclose.bind(this)),S(this.decoder,"decoded",this.ondecoded.bind(this)))}onping(){this.emitReserved("ping")}ondata(e){try{this.decoder.add(e)}catch(s){this.onclose("parse error",s)}}ondecoded(e){N(()=>{this.emitReserved("packet",e)},this.setTimeoutFn)}onerror(e){this.emitReserved("error",e)}socket(e,s){let n=this.nsps[e];return n?this._autoConnect&&!n.active&&n.connect():(n=new se(this,e,s),this.nsps[e]=n),n}_destroy(e){let s=Object.keys(this.nsps);for(let n of s)if(this.nsps[n].active)return;this._close()}_packet(e){let s=this.encoder.encode(e);for(let n=0;n<s.length;n++)this.engine.write(s[n],e.options)}cleanup(){this.subs.forEach(e=>e()),this.subs.length=0,this.decoder.destroy()}_close(){this.skipReconnect=!0,this._reconnecting=!1,this.onclose("forced close")}disconnect(){return this._close()}onclose(e,s){var n;this.cleanup(),(n=this.engine)===null||n===void 0||n.close(),this.backoff.reset(),this._readyState="closed",this.emitReserved("close",e,s),this._reconnection&&!this.skipReconnect&&this.reconnect()}reconnect(){if(this._reconnecting||this.skipReconnect)return this;let e=this;if(this.backoff.attempts>=this._reconnectionAttempts)this.backoff.reset(),this.emitReserved("reconnect_failed"),this._reconnecting=!1;else{let s=this.backoff.duration();this._reconnecting=!0;let n=this.setTimeoutFn(()=>{e.skipReconnect||(this.emitReserved("reconnect_attempt",e.backoff.attempts),!e.skipReconnect&&e.open(o=>{o?(e._reconnecting=!1,e.reconnect(),this.emitReserved("reconnect_error",o)):e.onreconnect()}))},s);this.opts.autoUnref&&n.unref(),this.subs.push(()=>{this.clearTimeoutFn(n)})}}onreconnect(){let e=this.backoff.attempts;this._reconnecting=!1,this.backoff.reset(),this.emitReserved("reconnect",e)}};var ye={};function we(t,e){typeof t=="object"&&(e=t,t=void 0),e=e||{};let s=Rs(t,e.path||"/socket.io"),n=s.source,o=s.id,i=s.path,a=ye[o]&&i in ye[o].nsps,l=e.forceNew||e["force new connection"]||e.multiplex===!1||a,c;return l?c=new ne(n,e):(ye[o]||(ye[o]=new ne(n,e)),c=ye[o]),s.query&&!e.query&&(e.query=s.queryKey),c.socket(s.path,e)}Object.assign(we,{Manager:ne,Socket:se,io:we,connect:we});function qs(t,e){return e.reduce((s,n)=>{let o=n.path.split("/").map(i=>i.replaceAll("~1","/").replaceAll("~0","~"));return Ms(s,o.slice(1),n)},t)}function Ms(t,[e,...s],n){if(e===void 0)return n.value;if(Array.isArray(t)&&e==="-")return[...t,n.value];let o=Array.isArray(t)?[...t]:{...t};return n.op==="remove"&&!s.length?delete o[e]:o[e]=Ms(t[e],s,n),o}var $e=document.documentElement.dataset.bundle;function Je(){dispatchEvent(new Event("incomplete"))}var Us=1e3,Hs=2500,Ko=6e3,Jo=3e3,Yo=16e3,Ye={transports:["websocket","polling"],tryAllTransports:!0,timeout:3e3},Vs={transports:["polling","websocket"],tryAllTransports:!1,timeout:8e3},ze=class{constructor(e,s){this.views={},this.refusal="",this.onChange=s,this.synced=!1,this.numbers={},this.unanswered=new Map,this.clock={ms:0,at:0},this.waitingSince=null,this.route=Ye,this.socket=we({auth:{...e,bundle:$e},...this.route,reconnectionDelay:500,reconnectionDelayMax:3e3}),this.socket.on("news",({views:n,answers:o})=>{for(let i of n)this.receiveView(i);for(let i of o)this.receiveAnswer(i);s()}),this.socket.on("connect",()=>{this.refusal="",this.waitingSince=null}),this.socket.on("disconnect",n=>{this.synced=!1,this.clock={ms:this.now(),at:Number.POSITIVE_INFINITY},this.tryNext(Ye),n==="io server disconnect"&&this.socket.connect(),s()}),this.socket.on("connect_error",n=>{let{code:o,retry:i}=n.data??{};this.socket.active||(this.refusal=n.message),o==="outdated"&&Je(),i&&setTimeout(()=>this.socket.connect(),Jo*(.5+Math.random())),this.socket.active&&(n.message==="timeout"||this.route===Vs)&&this.changeTransport(),s()}),document.addEventListener("visibilitychange",()=>document.hidden||this.resync()),addEventListener("offline",()=>this.resync()),addEventListener("online",()=>this.resync()),setInterval(()=>this.chase(),Us/2)}get online(){return this.synced&&this.silence()<Hs}now(){let e=Math.max(0,this.silence()-Hs),s=Math.max(0,performance.now()-this.clock.at-e);return this.clock.ms+s*(this.views.class?.clock_rate??0)}send(e){let s=crypto.getRandomValues(new Uint32Array(3)).join("-"),n=(i,a)=>Promise.resolve({id:s,ok:!1,code:i,message:`${a} That was not sent.`});if(!this.online)return n("offline","You are offline.");if(JSON.stringify(e).length>Yo)return n("too_large","It is too long.");let o={id:s,hand:this.views.class.hand?.number??0,ms:Math.round(this.now()),...e};return this.socket.emit("command",o),this.waitingSince??=performance.now(),new Promise(i=>this.unanswered.set(s,{message:o,sentAt:performance.now(),resolve:i}))}resync(){this.socket.connected?(this.waitingSince??=performance.now(),this.socket.emit("resync")):this.socket.active&&this.reconnect()}silence(){return this.waitingSince===null?0:performance.now()-this.waitingSince}reconnect(){this.socket.disconnect().connect(),this.waitingSince=null}tryNext(e){this.route=e,Object.assign(this.socket.io.opts,e),this.socket.io.timeout(e.timeout)}changeTransport(){this.tryNext(this.route===Ye?Vs:Ye),setTimeout(()=>this.socket.active&&this.reconnect())}chase(){if(this.socket.connected){if(this.silence()>Ko)return this.reconnect();for(let e of this.unanswered.values())performance.now()-e.sentAt<Us||(e.sentAt=performance.now(),this.waitingSince??=e.sentAt,this.socket.emit("command",e.message));this.online||this.onChange()}}receiveView({name:e,n:s,ms:n,whole:o,patch:i}){if(!o&&s!==this.numbers[e]+1)return this.resync();if(o?.phase==="closed"&&this.views.me&&this.views.class?.phase==="ended"){this.synced=!1,this.waitingSince=null;return}this.views[e]=o??qs(this.views[e],i),this.numbers[e]=s,this.clock={ms:n,at:performance.now()},o&&e==="class"&&(this.synced=!0,this.waitingSince=null)}receiveAnswer(e){this.waitingSince=null,this.unanswered.get(e.id)?.resolve(e),this.unanswered.delete(e.id)}};var Pt=globalThis,js=t=>t,Ge=Pt.trustedTypes,Ws=Ge?Ge.createPolicy("lit-html",{createHTML:t=>t}):void 0,Xs="$lit$",q=`lit$${Math.random().toFixed(9).slice(2)}$`,Qs="?"+q,zo=`<${Qs}>`,J=document,_e=()=>J.createComment(""),ke=t=>t===null||typeof t!="object"&&typeof t!="function",Lt=Array.isArray,Go=t=>Lt(t)||typeof t?.[Symbol.iterator]=="function",Et=`[ 	
\f\r]`,ve=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Ks=/-->/g,Js=/>/g,W=RegExp(`>|${Et}(?:([^\\s"'>=/]+)(${Et}*=${Et}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Ys=/'/g,zs=/"/g,Zs=/^(?:script|style|textarea|title)$/i,It=t=>(e,...s)=>({_$litType$:t,strings:e,values:s}),r=It(1),Xo=It(2),yc=It(3),xe=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Gs=new WeakMap,K=J.createTreeWalker(J,129);function en(t,e){if(!Lt(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return Ws!==void 0?Ws.createHTML(e):e}var Qo=(t,e)=>{let s=t.length-1,n=[],o,i=e===2?"<svg>":e===3?"<math>":"",a=ve;for(let l=0;l<s;l++){let c=t[l],h,p,d=-1,f=0;for(;f<c.length&&(a.lastIndex=f,p=a.exec(c),p!==null);)f=a.lastIndex,a===ve?p[1]==="!--"?a=Ks:p[1]!==void 0?a=Js:p[2]!==void 0?(Zs.test(p[2])&&(o=RegExp("</"+p[2],"g")),a=W):p[3]!==void 0&&(a=W):a===W?p[0]===">"?(a=o??ve,d=-1):p[1]===void 0?d=-2:(d=a.lastIndex-p[2].length,h=p[1],a=p[3]===void 0?W:p[3]==='"'?zs:Ys):a===zs||a===Ys?a=W:a===Ks||a===Js?a=ve:(a=W,o=void 0);let v=a===W&&t[l+1].startsWith("/>")?" ":"";i+=a===ve?c+zo:d>=0?(n.push(h),c.slice(0,d)+Xs+c.slice(d)+q+v):c+q+(d===-2?l:v)}return[en(t,i+(t[s]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),n]},Te=class t{constructor({strings:e,_$litType$:s},n){let o;this.parts=[];let i=0,a=0,l=e.length-1,c=this.parts,[h,p]=Qo(e,s);if(this.el=t.createElement(h,n),K.currentNode=this.el.content,s===2||s===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(o=K.nextNode())!==null&&c.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let d of o.getAttributeNames())if(d.endsWith(Xs)){let f=p[a++],v=o.getAttribute(d).split(q),k=/([.?@])?(.*)/.exec(f);c.push({type:1,index:i,name:k[2],strings:v,ctor:k[1]==="."?Ct:k[1]==="?"?Nt:k[1]==="@"?Rt:ie}),o.removeAttribute(d)}else d.startsWith(q)&&(c.push({type:6,index:i}),o.removeAttribute(d));if(Zs.test(o.tagName)){let d=o.textContent.split(q),f=d.length-1;if(f>0){o.textContent=Ge?Ge.emptyScript:"";for(let v=0;v<f;v++)o.append(d[v],_e()),K.nextNode(),c.push({type:2,index:++i});o.append(d[f],_e())}}}else if(o.nodeType===8)if(o.data===Qs)c.push({type:2,index:i});else{let d=-1;for(;(d=o.data.indexOf(q,d+1))!==-1;)c.push({type:7,index:i}),d+=q.length-1}i++}}static createElement(e,s){let n=J.createElement("template");return n.innerHTML=e,n}};function oe(t,e,s=t,n){if(e===xe)return e;let o=n!==void 0?s._$Co?.[n]:s._$Cl,i=ke(e)?void 0:e._$litDirective$;return o?.constructor!==i&&(o?._$AO?.(!1),i===void 0?o=void 0:(o=new i(t),o._$AT(t,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(e=oe(t,o._$AS(t,e.values),o,n)),e}var Ot=class{constructor(e,s){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:s},parts:n}=this._$AD,o=(e?.creationScope??J).importNode(s,!0);K.currentNode=o;let i=K.nextNode(),a=0,l=0,c=n[0];for(;c!==void 0;){if(a===c.index){let h;c.type===2?h=new Ae(i,i.nextSibling,this,e):c.type===1?h=new c.ctor(i,c.name,c.strings,this,e):c.type===6&&(h=new Bt(i,this,e)),this._$AV.push(h),c=n[++l]}a!==c?.index&&(i=K.nextNode(),a++)}return K.currentNode=J,o}p(e){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(e,n,s),s+=n.strings.length-2):n._$AI(e[s])),s++}},Ae=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,s,n,o){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=e,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,s=this._$AM;return s!==void 0&&e?.nodeType===11&&(e=s.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,s=this){e=oe(this,e,s),ke(e)?e===u||e==null||e===""?(this._$AH!==u&&this._$AR(),this._$AH=u):e!==this._$AH&&e!==xe&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Go(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==u&&ke(this._$AH)?this._$AA.nextSibling.data=e:this.T(J.createTextNode(e)),this._$AH=e}$(e){let{values:s,_$litType$:n}=e,o=typeof n=="number"?this._$AC(e):(n.el===void 0&&(n.el=Te.createElement(en(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===o)this._$AH.p(s);else{let i=new Ot(o,this),a=i.u(this.options);i.p(s),this.T(a),this._$AH=i}}_$AC(e){let s=Gs.get(e.strings);return s===void 0&&Gs.set(e.strings,s=new Te(e)),s}k(e){Lt(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let i of e)o===s.length?s.push(n=new t(this.O(_e()),this.O(_e()),this,this.options)):n=s[o],n._$AI(i),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(e=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);e!==this._$AB;){let n=js(e).nextSibling;js(e).remove(),e=n}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},ie=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,s,n,o,i){this.type=1,this._$AH=u,this._$AN=void 0,this.element=e,this.name=s,this._$AM=o,this.options=i,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=u}_$AI(e,s=this,n,o){let i=this.strings,a=!1;if(i===void 0)e=oe(this,e,s,0),a=!ke(e)||e!==this._$AH&&e!==xe,a&&(this._$AH=e);else{let l=e,c,h;for(e=i[0],c=0;c<i.length-1;c++)h=oe(this,l[n+c],s,c),h===xe&&(h=this._$AH[c]),a||=!ke(h)||h!==this._$AH[c],h===u?e=u:e!==u&&(e+=(h??"")+i[c+1]),this._$AH[c]=h}a&&!o&&this.j(e)}j(e){e===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},Ct=class extends ie{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===u?void 0:e}},Nt=class extends ie{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==u)}},Rt=class extends ie{constructor(e,s,n,o,i){super(e,s,n,o,i),this.type=5}_$AI(e,s=this){if((e=oe(this,e,s,0)??u)===xe)return;let n=this._$AH,o=e===u&&n!==u||e.capture!==n.capture||e.once!==n.once||e.passive!==n.passive,i=e!==u&&(n===u||o);o&&this.element.removeEventListener(this.name,this,n),i&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},Bt=class{constructor(e,s,n){this.element=e,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(e){oe(this,e)}};var Zo=Pt.litHtmlPolyfillSupport;Zo?.(Te,Ae),(Pt.litHtmlVersions??=[]).push("3.3.3");var Ft=(t,e,s)=>{let n=s?.renderBefore??e,o=n._$litPart$;if(o===void 0){let i=s?.renderBefore??null;n._$litPart$=o=new Ae(e.insertBefore(_e(),i),i,void 0,s??{})}return o._$AI(t),o};var ei=200,ti=5e3,Xe=class{constructor(e,s){this.screen=s,this.dialog=null,this.covered=null,this.back=new Ie(()=>this.closeDialog()),this.lastNotice=null,this.drawing=!1,this.link=new ze({role:e,code:document.documentElement.dataset.code},()=>this.draw()),setInterval(()=>(this.views.class?.clock_rate||this.lastNotice)&&this.draw(),ei),this.draw()}get views(){return this.link.views}get notice(){let e=this.lastNotice;return e&&e.kind!=="pending"&&performance.now()-e.at>ti&&(this.lastNotice=null),this.lastNotice}get problem(){return this.notice?.kind==="refused"?this.notice.text:""}say(e,s){this.lastNotice=e?{text:e,kind:s,at:performance.now()}:null,this.draw()}async send(e,{pending:s="",done:n=""}={}){this.say(s,"pending");let o=await this.link.send(e);return this.say(o.ok?n:o.message??"",o.ok?"done":"refused"),o}show(e){this.dialog=e,this.covered=null,e&&(this.lastNotice=null),this.draw()}showOver(e){let s=this.dialog;this.show(e),this.covered=s}closeDialog(){this.show(this.covered)}draw(){this.drawing||(this.drawing=!0,requestAnimationFrame(()=>{this.drawing=!1;let[e,s]=[this.page(),document.getElementById("app")];as(()=>Ft(e,s),!!this.dialog),this.back.follow(this.dialog?1+ +!!this.covered:0)}))}page(){return this.link.refusal?Dt("Pit cannot connect",this.link.refusal):this.views.class?this.views.class.phase==="closed"?Dt("This class is not running",r`<a href="/">Type the code on the projector</a>`):r`${this.screen(this)}${this.dialog?.(this)}`:Dt("Connecting\u2026","This should take only a moment.")}};function Dt(t,e){return r`<main class="sheet" tabindex="-1"><h1>${t}</h1><p>${e}</p></main>`}function _(t){return`${t<0?"\u2212":""}${Math.abs(t).toLocaleString("en")}`}function Qe(t){let e=t%100?2:0,s=(Math.abs(t)/100).toLocaleString("en",{minimumFractionDigits:e});return`${t<0?"\u2212":""}$${s}`}function qt(t){let e=Math.max(0,Math.ceil(t/1e3));return`${Math.floor(e/60)}:${String(e%60).padStart(2,"0")}`}function tn(t){return`${t}${{one:"st",two:"nd",few:"rd"}[new Intl.PluralRules("en",{type:"ordinal"}).select(t)]??"th"}`}function b(t,e){return`${_(t)} ${e}${t===1?"":"s"}`}function sn(t){return t.replace(/(.{4})(?=.)/g,"$1 ")}function M(t){return Object.values(t.people.students).filter(e=>e.status==="in")}function nn(t){return Object.values(t.people.students).filter(s=>s.rank).sort((s,n)=>Number(s.rank)-Number(n.rank))}function Y(t){return Object.values(t.floor).filter(e=>e.hand===t.class.hand?.number)}function on(t){let e=t.views.class.phase==="playing"?Y(t.views).map(s=>s.bell_ms):[];return Math.max(0,...e)-t.link.now()}function Se(t){return t.practice?`Practice hand ${t.number}`:`Hand ${t.number}`}function rn(t){let e=`/join/${t.code}/qr.svg?for=${encodeURIComponent(t.address)}`;return r`<img class="qr" src=${e} alt="QR code for ${t.url}">`}var si="a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary";customElements.define("pit-dialog",class extends HTMLElement{content=void 0;connectedCallback(){this.addEventListener("keydown",t=>t.key==="Tab"&&this.wrapFocus(t))}set showing(t){t!==this.content&&(this.content=t,this.scrollTop=0,queueMicrotask(()=>(this.querySelector("[data-focus]")??this).focus()))}wrapFocus(t){let e=Array.from(this.querySelectorAll(si));t.shiftKey&&e.reverse(),(t.target===e[e.length-1]||t.target===this)&&(t.preventDefault(),e[0].focus())}});function x(t,e,s){let n=()=>t.show(null);return r`
    <div class="backdrop" @click=${o=>o.target===o.currentTarget&&n()}>
      <pit-dialog
        class="dialog stack" role="dialog" aria-modal="true" aria-labelledby="dialog-title" tabindex="-1"
        .showing=${t.dialog}
        @keydown=${o=>o.key==="Escape"&&n()}
      >
        <div class="spread">
          <h2 id="dialog-title">${e}</h2>
          <button class="quiet" @click=${n}>Close</button>
        </div>
        ${s}
      </pit-dialog>
    </div>`}function w(t,{question:e,detail:s,yes:n},o){let i=()=>{t.show(null),o()};t.show(()=>x(t,e,r`
        <p>${s}</p>
        <div class="row">
          <button class="primary" data-focus @click=${i}>${n}</button>
          <button @click=${()=>t.show(null)}>Cancel</button>
        </div>`))}function an(t){return r`<p class="problem" role="alert">${t.problem||u}</p>`}function z(t){return e=>{e.preventDefault();let s={};new FormData(e.target).forEach((n,o)=>{s[o]=String(n)}),t(s)}}function $(t){return t.target}var ni={downloading:"Downloading Cloudflare's program\u2026",starting:"Getting a public address\u2026",up:"The public address is on",down:"Reconnecting the public address\u2026",failed:"There is no public address"},cn={quick:"It is free, suits up to about 100 phones, and changes whenever Pit starts.",named:"It comes from your Cloudflare account, and stays the same.",command:"It comes from the command that Pit was started with."},Ee=t=>t.views.console.network.tunnel;function Mt(t){return r`<button class="primary" @click=${()=>t.show(un)}>Get a public address</button>`}function ln(t){let e=t.views.console.network.tunnel;if(!e||e.state==="off")return null;let{state:s,kind:n}=e,o={downloading:r`<progress aria-label="Download" value=${e.progress}></progress>`,starting:r`<p class="muted">The QR code changes once Pit has checked that the address works.</p>`,up:r`<p class="muted">${cn[n]}</p>`,down:r`<p class="muted">If it comes back changed, the projector tells students what to do.</p>`,failed:u},i=r`<button class="quiet" @click=${()=>t.show(Ut)}>${n==="named"?"Change the token":"Use a lasting address"}</button>`;return r`
    <section class="card stack tunnel" aria-label="Public address">
      <h2 role="status">${ni[s]}</h2>
      ${o[s]}
      ${n==="command"?u:oi(t)}
      <div class="row wrapping">
        <button @click=${()=>ii(t)}>Turn off</button>
        ${n==="command"?u:i}
      </div>
    </section>`}function hn(t){let e=t.views.console.network.tunnel;if(!e?.problem)return null;let s=e.problem.code==="bad_token"?Ut:un;return r`
    <div class="spread wrapping">
      <span>${e.problem.message}</span>
      ${e.state==="failed"?r`<button class="primary" @click=${()=>t.show(s)}>Try again</button>`:u}
    </div>`}function oi(t){let e=s=>{s.preventDefault(),t.send({type:"remember_tunnel",at_start:$(s).checked},{done:"Saved."})};return r`
    <label class="check">
      <input type="checkbox" .checked=${Ee(t).at_start} @click=${e}> Get one whenever Pit starts
    </label>`}function ii(t){let e=()=>t.send({type:"stop_tunnel"}),{connections:s}=Ee(t);if(!s)return e();let n=`This cuts off ${b(s,"device")}. Their seats are kept, but they can come back only if they can reach this computer.`;w(t,{question:"Turn the public address off?",detail:n,yes:"Turn off"},e)}function un(t){let{kind:e}=Ee(t),s=r`
    <button type="button" class="quiet" @click=${()=>t.show(Ut)}>
      ${e==="named"?"Change the token":"I have more than 100 students"}
    </button>`;return x(t,"Get a public address",r`
      <p>Phones then reach Pit over the internet, from any Wi-Fi or mobile data. ${cn[e]}</p>
      ${dn(t,u,e==="command"?u:s)}`)}function Ut(t){let{kind:e,own_url:s}=Ee(t),n=r`
    <label class="field">
      The command or token
      <input name="token" type="password" required autocomplete="off" data-focus>
      <span class="muted">It is kept on this computer, and never shown again.</span>
    </label>`,i=r`<button type="button" class="quiet" @click=${async()=>(await t.send({type:"stop_tunnel",forget_token:!0})).ok&&t.show(null)}>Forget the token and turn off</button>`;return x(t,"A lasting address",r`
      <p>It stays the same all term, and has room for a hall. It needs a Cloudflare account with a domain name, which your IT staff may have.</p>
      <ol class="points">
        <li>In that account, create a tunnel.</li>
        <li>Copy the command that Cloudflare shows, and paste it below.</li>
        <li>Give the tunnel a public hostname, with <b>${s}</b> as its service.</li>
      </ol>
      ${dn(t,n,e==="named"?i:u)}`)}function dn(t,e,s){let{kind:n,installed:o,at_start:i}=Ee(t),[a,l]=n==="command"?["The tunnel's provider",!1]:["Cloudflare",!o],c=z(async({token:p="",remember:d})=>{(await t.send({type:"start_tunnel",token:p,download:l})).ok&&(t.show(null),n!=="command"&&t.send({type:"remember_tunnel",at_start:!!d}))}),h=r`
    <label class="check"><input type="checkbox" name="remember" ?checked=${i}> Do this whenever Pit starts</label>`;return r`
    <form class="stack" @submit=${c}>
      ${e}
      <ul class="points">
        <li>
          <b>${a} can read the traffic:</b> names, trades, answers, and any student IDs that are typed.
          Rosters and grades pass through only if you open the console on another device.
        </li>
        <li><b>Campus policy may apply</b> to student data and to tunnels. If in doubt, ask your IT staff.</li>
        ${l?r`<li><b>Pit downloads a program,</b> Cloudflare's own cloudflared, and checks it before running it.</li>`:u}
      </ul>
      ${n==="command"?u:h} ${an(t)}
      <div class="row wrapping">
        <button class="primary">${l?"Agree, download and start":"Agree and start"}</button>
        ${s}
      </div>
    </form>`}function pn(t){let{console:e,people:s,class:n}=t.views,o=Y(t.views).filter(c=>c.state==="stopped"),i=c=>s.students[c]?.name,a=r`
    <div class="spread wrapping">
      <span>This class has lain idle for ${b(e.idle_hours??0,"hour")}. Resume it, or start anew?</span>
      <span class="row">
        <button class="primary" @click=${()=>t.send({type:"new_class"})}>Start a new class</button>
        <button @click=${()=>t.send({type:"open_class",code:n.code})}>Resume this one</button>
      </span>
    </div>`,l=[t.link.online?null:"The connection to Pit is lost. If its window was closed, start it again: nothing is lost.",e.trouble,hn(t),e.idle_hours===null?null:a,...o.map(({number:c})=>`A fault in Pit stopped table ${c}. No money moves there, and the other tables play on. The window that Pit runs in has the details.`),...e.flagged_pairs.map(({students:c,trades:h})=>`${c.map(i).join(" and ")} have traded with each other at absurd prices ${h} times.`)].filter(Boolean);return l.length?r`<div class="stack" role="alert">${l.map(c=>r`<div class="problem">${c}</div>`)}</div>`:u}function re(t,...e){let s=async()=>{for(let i of e)if(!(await t.send(i)).ok)return;location.assign("#class")},n=Object.values(t.views.people.students).filter(i=>!i.away&&!i.bot);if(!n.length||t.views.class.phase==="ended")return s();let o=`One class runs at a time, and this one has ${b(n.length,"student")} connected. It is kept, and you can reopen it.`;return w(t,{question:"Put this class away?",detail:o,yes:"Put it away"},s)}var fn=30,Ht=10,ri=[1,3,Ht];function Ze(t){let e=(s=1)=>re(t,{type:"new_class",bots:fn},{type:"configure",speed:s});return r`
    <button @click=${()=>e()}>Rehearse with ${fn} bots</button>
    <button @click=${()=>e(Ht)}>Rehearse ${Ht} times as fast</button>`}function mn(t){let{rehearsal:e,settings:s,phase:n}=t.views.class;if(!e||n==="ended")return u;let o=i=>r`
    <button aria-pressed=${s.speed===i} @click=${()=>t.send({type:"configure",speed:i})}>
      ${i===1?"Real time":`${i}\xD7 speed`}
    </button>`;return r`
    <section class="card spread wrapping rehearsal" aria-label="Rehearsal">
      <p><b>This is a rehearsal.</b> It never counts for grades.</p>
      <div class="row" role="group" aria-label="Clock">${ri.map(o)}</div>
      <button @click=${()=>re(t,{type:"new_class"})}>Start the real class</button>
    </section>`}function gn(t,e){let s=URL.createObjectURL(t);Object.assign(document.createElement("a"),{href:s,download:t.name}).click(),setTimeout(()=>URL.revokeObjectURL(s),e)}var bn="Pit did not answer. Check that it is running, then try again.",ai="Pit could not make this file. The window that it runs in says why. Nothing is lost.",yn="You are signed out. Run pit link for a new link to the console.";async function O(t,e){let s=await fetch(t,e).catch(()=>null),n=await s?.json().catch(()=>null);if(s?.ok&&n)return n;throw new Error(n?.message??(s?.status===403?yn:bn))}async function wn(t){let e=await fetch(t).catch(()=>null),s=await e?.blob().catch(()=>null);if(!e||!s)throw new Error(bn);if(!e.ok)throw new Error(e.status===403?yn:ai);let[,n]=e.headers.get("Content-Disposition")?.split("filename=")??[];return new File([s],n,{type:s.type})}var et=(t,e,s)=>O(t,{method:"POST",headers:{"Content-Type":e},body:s});var ci=6e5,Oe=new Set;function tt(t,e,s,n){let o=i=>{i.preventDefault(),Oe.has(e)||li(t,e)};return r`
    <a class="button download ${Oe.has(e)?"making":""}" href=${e} download @click=${o}>
      ${s} <small class="muted" aria-live="polite">${Oe.has(e)?"Making the file\u2026":n}</small>
    </a>`}async function li(t,e){Oe.add(e),t.draw();try{let s=await wn(e);gn(s,ci),t.say(`${s.name} is in your browser's downloads.`,"done")}catch(s){t.say(s.message,"refused")}Oe.delete(e)}var hi={html:["Report","Opens in a browser, and prints to PDF"],xlsx:["Excel workbook","Standings, hands, trades and quotes"],csv:["Trades as CSV","A row for each trade"],json:["Hands as JSON","Every hand in full"]},st=!1;function $n(t){let{code:e,finished_hands:s}=t.views.class,n=nn(t.views).map(({rank:i,name:a,bot:l,bank_cents:c})=>r`
      <tr>
        <td>${i}</td>
        <th scope="row">${a}${l?" (bot)":""}</th>
        <td class="figure">${Qe(c)}</td>
      </tr>`),o=r`
    <table class="listing">
      <tr><th scope="col" class="rank">Rank</th><th scope="col">Name</th><th scope="col" class="figure">Bank</th></tr>
      ${n}
    </table>`;return r`
    <div class="columns">
      <section class="card stack">
        <div class="spread"><h2>Standings</h2>${s.length?r`<a class="button" href="/replay/${e}">Replay a hand</a>`:u}</div>
        ${n.length?o:r`<p class="muted">They appear after the first hand for money.</p>`}
      </section>
      <section class="card stack">
        <h2>Download</h2>
        ${Vt(t,e)}
        <p class="muted">The gradebook, and files for Canvas and Moodle, are under <a href="#roster">Roster</a>.</p>
      </section>
    </div>`}function Vt(t,e){let s=()=>{st=!st,t.draw()};return r`
    ${Object.entries(hi).map(([n,[o,i]])=>tt(t,`/console/classes/${e}/export.${n}${st?"?anonymous":""}`,o,i))}
    <label class="check"><input type="checkbox" .checked=${st} @change=${s}> Leave out typed names and IDs</label>`}function vn(t){return r`
    <section class="stack">
      <div class="spread wrapping">
        <h2>All classes</h2>
        <div class="row">
          <button @click=${()=>re(t,{type:"new_class"})}>Start a new class</button>
          ${Ze(t)}
        </div>
      </div>
      ${t.views.console.classes.map(e=>ui(t,e))}
    </section>`}function ui(t,{code:e,title:s,opened_at:n,rehearsal:o,ended:i,students:a,hands:l}){let c=s||`Class ${e}`,h=e===t.views.class.code,p=new Date(n*1e3).toLocaleString(void 0,{dateStyle:"medium",timeStyle:"short"}),d=[h&&"open now",o&&"rehearsal",i&&"ended"].filter(Boolean),f={question:`Delete ${c}?`,detail:"Its students, hands and results are erased for good. Download anything that you need first.",yes:"Delete for good"},v=()=>r`${Vt(t,e)}<p role="status">${t.notice?.text}</p>`,k=r`
    <a class="button" href="/debrief/${e}" target="pit-projector">Debrief</a>
    <button @click=${()=>t.show(()=>x(t,`Download ${c}`,v()))}>Download</button>`;return r`
    <section class="card spread wrapping" aria-label=${c}>
      <div>
        <h3>${c} ${d.map(H=>r`<span class="tag">${H}</span> `)}</h3>
        <p class="muted">${p} · ${e} · ${b(a,"player")} · ${b(l,"hand")}</p>
      </div>
      <div class="row">
        ${h?u:r`<button @click=${()=>re(t,{type:"open_class",code:e})}>Reopen</button>`}
        ${l?k:u}
        <button @click=${()=>w(t,f,()=>t.send({type:"delete_class",code:e}))}>Delete</button>
      </div>
    </section>`}function _n(t){let{join:e,console:s,class:n}=t.views;if(n.phase==="ended")return u;let{locked:o}=n.settings,{reached:i}=s.network;return r`
    <aside class="stack joining" aria-label="Joining">
      <section class="card stack invitation">
        <h2 class="network-check ${i?"reached":""}" role="status">
          ${i?"\u2713 Phones can reach Pit":"No other device has connected yet"}
        </h2>
        ${rn(e)}
        <p><a href=${e.url} target="_blank">${e.address}</a><b class="code">${e.code}</b></p>
        <button @click=${()=>t.send({type:"configure",locked:!o})}>
          ${o?"Joining is locked. Unlock":"Lock joining"}
        </button>
      </section>
      ${ln(t)??di(t)}
    </aside>`}function di(t){let e=r`${pi(t)} ${fi(t)}`;return t.views.console.network.reached?r`<details class="card"><summary>Some phones cannot get in?</summary><div class="stack">${e}</div></details>`:r`<section class="card stack network">${e}</section>`}function pi(t){let{only_this_computer:e,public_url:s,choices:n}=t.views.console.network;return s?r`<p>Scan the code with your own phone. If nothing loads, check that ${s} leads to Pit.</p>`:e?r`
      <p>Only this computer can open this address. Connect it to the Wi-Fi, or give it an address on the internet.</p>
      ${Mt(t)}`:r`
    <p>Scan the code with your own phone. If nothing loads, the Wi-Fi probably keeps devices apart, as on most campuses.</p>
    ${Mt(t)}
    <details>
      <summary>Other things to try</summary>
      <ol>
        <li>Put the phone on the same Wi-Fi as this computer, and turn off any VPN.</li>
        ${n.length>1?r`<li>Pick another address below.</li>`:u}
        <li>Let Python through this computer's firewall.</li>
        <li>For a handful of students, put everyone on a phone's hotspot.</li>
      </ol>
    </details>`}function fi(t){let{choices:e,address:s}=t.views.console.network;return e.length<2?u:r`
    <label class="field">
      Address in the QR code
      <select @change=${o=>t.send({type:"choose_address",address:$(o).value})}>
        ${e.map(({name:o,address:i})=>r`<option value=${i} .selected=${i===s}>${i} (${o})</option>`)}
      </select>
    </label>`}var mi=3e3;async function kn(t,e){for(;e();){let s=await fetch(t).catch(()=>null);if((s?.headers.get("Pit-Bundle")??$e)!==$e)return Je(),null;let n=await s?.json().catch(()=>null);if(s&&s.status!==202&&e()){if(s.ok&&n)return n;throw new Error(n?.message??"Pit could not work this out. The window that it runs in says why.")}await gi(n?.retry_ms??mi)}return null}function gi(t){return new Promise(e=>setTimeout(e,t*(.25+1.5*Math.random())))}var bi={question:"Finish the lesson?",detail:"Phones can no longer answer. The console has the report under Results, and grades under Roster.",yes:"Finish the lesson"},nt={moment:"",slides:null};function Ce(t){let{lesson:e,class:s}=t.views;return e?.lesson&&(s.phase==="lobby"||s.phase==="results")?e:null}function Ne(t){let{lesson:e,class:s}=t.views;if(e.kind!=="debrief")return[];let n=JSON.stringify([s.code,s.finished_hands,e.step,e.topics,e.game]);if(n!==nt.moment){let o={moment:n,slides:null};nt=o,kn("/console/lessons/slides",()=>nt===o).catch(i=>(t.say(i.message,"refused"),{slides:[]})).then(i=>{o.slides=i?.slides??null,t.draw()})}return nt.slides}function xn(t){let{moves:e,step:s,slide:n}=t.views.lesson,o=Ne(t),i=h=>({type:"show_slide",step:s,slide:n+h}),a=(h,p,d)=>{let f=()=>t.send(d);return{label:h,key:p,run:d.type==="end_lesson"?()=>w(t,bi,f):f}},l=a(e.label," ",e.next);o?n+1<o.length&&(l=a("Next"," ",i(1))):l={...l,run:()=>t.say("The slides are being worked out.","refused")};let c=n?i(-1):e.back;return[l,...c?[a("Back","b",c)]:[],a("Skip","k",e.skip)]}var yi={question:"Ring the bell now?",detail:"Trading stops at every table, and the hand is paid out as it stands.",yes:"Ring the bell"},wi={question:"Void this hand?",detail:"Its trades are called off, no money moves, and it is left out of the results.",yes:"Void the hand"},$i={question:"End the class?",detail:"It takes no more hands after that. Its debrief and downloads stay.",yes:"End the class"};function Re(t){let{phase:e,hand:s,code:n,finished_hands:o}=t.views.class,i=(h,p,d,f)=>({label:h,key:p,run:()=>t.send(d,{done:f})}),a=(h,p,d,f)=>({label:h,key:p,run:()=>w(t,f,()=>t.send({type:d,hand:s?.number}))}),l=o.length?[{label:"Debrief",key:"d",run:()=>location.assign(`/debrief/${n}`)}]:[];if(e==="ended")return[...l,i("Start a new class","n",{type:"new_class"})];if(Ce(t))return[...xn(t),i("Extra hand","h",{type:"deal"})];if(e==="lobby"||e==="results")return[i(s?"Next hand":"Deal"," ",{type:"deal"}),i("Practice hand","x",{type:"deal",practice:!0}),...l,...s?[a("End class","e","end_class",$i)]:[]];let c=[i("Add 30 seconds","t",{type:"add_time",seconds:30},"Added 30 seconds."),a("Ring the bell","r","bell",yi)];return[s?.paused?i("Resume"," ",{type:"resume"}):i("Pause"," ",{type:"pause"}),...c.map(h=>({...h,disabled:e!=="playing"})),a("Void","v","void",wi)]}function ot(t,e){let{code:s,phase:n}=t.views.class,o=({label:l,run:c,disabled:h},p="")=>r`<button class=${p} ?disabled=${h||!t.link.online} @click=${c}>${l}</button>`,i=n==="lobby"&&!M(t.views).length,a=i?r`<a class="button primary next" href="/projector/${s}" target="pit-projector">Show the QR code</a>`:o(e[0],"primary next");return r`${a}<div class="row others">${e.slice(i?0:1).map(l=>o(l))}</div>`}function Tn(t){let e=Ce(t);if(!e)return null;let s=r`<a href="#lessons">Step ${e.step+1} of ${e.steps}</a> · ${e.label}`;return r`
    <section class="card now" aria-label="Now">
      <div><h2>${e.title}</h2><p class="muted">${s}${_i(t,e)} · ${vi(t)}</p></div>
      ${ot(t,Re(t))}
    </section>`}function vi(t){let e=t.views.notes.late_minutes,s=e?`${b(Math.abs(e),"minute")} ${e>0?"behind":"ahead"}`:"On time";return r`<span class="tag ${e>0?"behind":""}">${s}</span>`}function _i(t,e){let s=M(t.views),n=Ne(t);if(e.asks)return` \xB7 ${_(e.answered)} answered`;if(e.kind==="join")return` \xB7 ${_(s.length)} here`;if(!n)return" \xB7 working out the slides\u2026";if(n.length)return` \xB7 slide ${e.slide+1} of ${n.length}`;if(!e.hands)return"";let o=s.filter(i=>i.ready).length;return` \xB7 ${e.hands_played} of ${b(e.hands,"hand")} played \xB7 ${_(o)} of ${_(s.length)} ready`}function An(t){let e={" ":" ",PageDown:" ",PageUp:"b"};addEventListener("keydown",s=>{if(location.hash!=="#lessons"||rs(s)||t.dialog||!t.views.class||s.repeat)return;let n=Ce(t)&&Re(t).find(({key:o})=>o===e[s.key]);n&&(s.preventDefault(),n.run())})}var ki=["spades","clubs","hearts","diamonds"],jt={spades:"M50 0C40 20 6 38 6 61c0 13 10 21 21 21 8 0 15-4 19-10-1 12-5 21-13 28h34c-8-7-12-16-13-28 4 6 11 10 19 10 11 0 21-8 21-21C94 38 60 20 50 0z",clubs:"M50 1a22 22 0 0 0-17 36 22 22 0 1 0 13 31c-1 14-5 24-13 32h34c-8-8-12-18-13-32a22 22 0 1 0 13-31A22 22 0 0 0 50 1z",hearts:"M50 98C40 76 3 56 3 29 3 14 14 4 27 4c11 0 19 7 23 17C54 11 62 4 73 4c13 0 24 10 24 25 0 27-37 47-47 69z",diamonds:"M50 0C39 18 26 35 11 50c15 15 28 32 39 50 11-18 24-35 39-50C74 35 61 18 50 0z"};function Wt(t){return ki["\u2660\u2663\u2665\u2666".indexOf(t)]}function xi(t,{named:e=!1}={}){return r`<svg class="suit ${t}" viewBox="0 0 100 100" role="img" aria-label=${t} aria-hidden=${e}
    ><path d=${jt[t]}></path></svg>`}function it(t){return t.split("**").map((e,s)=>s%2?r`<b>${Sn(e)}</b>`:Sn(e))}function Sn(t){return t.split(/([♠♣♥♦](?:↔[♠♣♥♦])?)/).map((e,s)=>{if(s%2===0)return e;let n=[...e].map(o=>o==="\u2194"?"\u2194\uFE0E":xi(Wt(o)));return r`<span class="figure">${n}</span>`})}var Ti=/[♠♣♥♦](?![^<]*>)/g,Ai=/[♠♣♥♦]↔[♠♣♥♦](?![^<]*>)/g;function G(t){let s=t.replace(Ai,'<span class="figure">$&</span>').replace(Ti,n=>{let o=Wt(n);return`<svg class="suit ${o}" viewBox="0 0 100 100" role="img" aria-label="${o}"><path d="${jt[o]}"/></svg>`});return r`<div class="markdown" .innerHTML=${s.replaceAll("\u2194","\u2194\uFE0E")}></div>`}function En({choices:t,result:e},s=null){let n=e?.tallies.reduce((i,a)=>i+a,0)||1,o=(i,a)=>{let l=e?.tallies[a]??0,c=Math.round(100*l/n),h=i===e?.answer;return r`
      <li class=${h?"right":""} style="--share: ${c}%">
        <span class="words">
          ${it(i)} ${h?r`<span class="tag">✓ Right</span>`:u}
          ${i===s?r`<span class="tag">Yours</span>`:u}
        </span>
        ${e?r`<span class="figure"><b>${c}%</b> <span class="muted">(${_(l)})</span></span>`:u}
      </li>`};return r`<ul class="plain-list tallies">${t.map(o)}</ul>`}var Be=window.name==="pit-projector";var Si={question:"Is this screen off the projector?",detail:"The next screen has a QR code that gives this console to whoever scans it first. Students must not see it.",yes:"Only I can see it"};function rt(t){return r`<button @click=${()=>w(t,Si,()=>Ei(t))}>Open the console on my phone</button>`}async function Ei(t){try{let{url:e,svg:s,minutes:n}=await O("/console/phone-link",{method:"POST"}),o=new DOMParser().parseFromString(s,"image/svg+xml").documentElement,i=r`
      <a class="sign-in-code" href=${e} aria-label="The link in the QR code">${o}</a>
      <p>Scan it with your own phone. It works once, within ${n} minutes.</p>
      <p class="muted">If a student gets there first, press <b>Sign out other browsers</b> under Settings.</p>`;t.show(()=>x(t,"The console on your phone",i))}catch(e){t.say(e.message,"refused")}}function ae(t,e,s=""){return r`<button class=${s} @click=${i=>$(i).nextElementSibling.click()}>${t}</button><input type="file" hidden @change=${i=>{let a=$(i);a.files?.length&&e(a.files[0]),a.value=""}}>`}function ce(t,e,s){let n=new URLSearchParams({file:e.name});return et(`${t}?${n}`,"application/octet-stream",e.slice(0,s+1))}function at(t,e){let s=e.message.split(`
`),n=r`${s.map(o=>r`<p class="problem">${o}</p>`)}<p>Nothing has changed.</p>`;t.show(()=>x(t,"That file cannot be used",n))}var ct="/console/lessons";function On(){return O(ct)}function Cn(){return O(`${ct}/answers`)}function Nn(t,e){return ce(`${ct}/upload`,t,e)}function U(t,e){return`${ct}/${t}${e?`?${new URLSearchParams({plan:e})}`:""}`}var P=null;function Rn(t){let{lesson:e,class:s}=t.views,n=JSON.stringify([s.code,e.lesson,e.step]);P?.question!==n&&(P=null);let o=async()=>{try{let{step:h,answers:p}=await Cn();h===e.step&&(P={question:n,answers:p,count:t.views.lesson.answered}),t.draw()}catch(h){t.say(h.message,"refused")}},i=()=>{P=null,t.draw()},a=h=>{let p=e.picked.includes(h);return r`
      <li class="spread">
        <span>${h}</span>
        <button class=${p?"primary":""} @click=${()=>t.send({type:"pick_answer",step:e.step,text:h,shown:!p})}>
          ${p?"Take down":"Project"}
        </button>
      </li>`},l=[...new Set([...P?.answers??[],...e.picked])],c=e.answered-(P?.count??0);return r`
    <section class="card stack" aria-label="Answers">
      <div class="spread wrapping">
        <h2>${b(e.answered,"answer")}</h2>
        <div class="row">
          <button @click=${o}>${P?`Refresh${c>0?` (${c} new)`:""}`:"Read the answers"}</button>
          ${P?r`<button @click=${i}>Hide</button>`:u}
        </div>
      </div>
      ${P?u:r`<p class="muted">They come without names. If this screen is mirrored, read them on your phone.</p>`}
      ${l.length?r`<ul class="plain-list answers">${l.map(a)}</ul>`:u}
    </section>`}var Oi={question:"Stop the lesson here?",detail:"Its hands and answers are kept, and the class stays open.",yes:"Stop the lesson"};function Bn(t){let{lesson:e,notes:s}=t.views;return r`
    <div class="columns">
      <div class="stack">
        ${e.asks&&!e.choices.length?Rn(t):u}
        <details class="card notes" ?open=${!Be}>
          <summary>Your notes <span class="muted">· ${Be?"they hold the answers, and the class may see this screen":"fold them away if this screen is mirrored"}</span></summary>
          ${s.notes?G(s.notes):r`<p class="muted">This step has none.</p>`}
        </details>
        ${Ci(t)}
      </div>
      ${Ni(t)}
    </div>`}function Ci(t){let{lesson:e}=t.views,s=Ne(t)?.[e.slide];return e.showing_hand||!(e.text||e.choices.length||s)?u:r`
    <section class="card stack">
      <h2>On the projector</h2>
      ${G(e.text)} ${e.choices.length?En(e):u}
      ${s?r`<p><b>${s.title}</b></p><p>Ask the room: ${s.question}</p>`:u}
    </section>`}function Ni(t){let{lesson:e,notes:s}=t.views,n=new Date(s.ends_at*1e3).toLocaleTimeString(void 0,{timeStyle:"short"}),o=s.outline.map(({title:i,minutes:a,visited:l},c)=>r`
      <li>
        <button aria-current=${c===e.step?"step":"false"} @click=${()=>t.send({type:"go_to_step",step:c})}>
          <span class="muted figure">${l&&c!==e.step?"\u2713":c+1}</span>
          <span class="clipped">${i}</span>
          <span class="muted figure" aria-label=${b(a,"minute")}>${a} min</span>
        </button>
      </li>`);return r`
    <section class="card stack" aria-label="The plan">
      <h2>${e.lesson}</h2>
      <p class="muted">At this pace you end at ${n}.</p>
      <ol class="plain-list outline">${o}</ol>
      <div class="row">
        <a class="button" href=${U("guide")} target="_blank">Guide</a>
        <a class="button" href=${U("handout")} target="_blank">Handout</a>
        ${rt(t)}
        ${s.late_minutes?r`<button @click=${()=>t.send({type:"call_on_time"})}>Call this on time</button>`:u}
        <button @click=${()=>w(t,Oi,()=>t.send({type:"end_lesson"}))}>Stop the lesson</button>
      </div>
    </section>`}var X=null,Kt="";function Pn(t){if(X||(X="loading",lt(t)),X==="loading")return r`<p class="muted">Loading the lesson plans…</p>`;if(X instanceof Error)return r`<p class="problem" role="alert">${X.message} <button @click=${()=>lt(t)}>Try again</button></p>`;let{plans:e,max_upload_bytes:s}=X,n=e.find(({key:o})=>o===Kt)??e[0];return r`
    <div class="shelf">
      <section class="stack" aria-label="Lesson plans">
        ${e.map(o=>Bi(t,o,o===n))}
        ${ae("Upload your own\u2026",o=>Ri(t,o,s))}
        <a class="button" href=${U("handout")} target="_blank">Handout of the rules in force</a>
      </section>
      ${Pi(t,n)}
    </div>`}async function lt(t){X=await On().catch(e=>e),t.draw()}async function Ri(t,e,s){try{let{key:n,replaced:o}=await Nn(e,s);Kt=n,await lt(t),t.say(`${e.name} ${o?"has replaced your plan of the same title":"is on the list"}.`,"done")}catch(n){at(t,n)}}function Bi(t,{key:e,own:s,title:n,minutes:o,level:i},a){return r`
    <button class="plan" aria-pressed=${a} @click=${()=>{Kt=e,t.draw();let c=document.getElementById("plan-preview");c&&c.getBoundingClientRect().top>innerHeight/2&&c.scrollIntoView()}}>
      ${n}<small class="muted">${[`${o} minutes`,i,s&&"your own"].filter(Boolean).join(" \xB7 ")}</small>
    </button>`}function Pi(t,e){let{key:s}=e,n=()=>w(t,{question:`Delete ${e.title}?`,detail:"Classes that have used it keep their own copy.",yes:"Delete"},()=>t.send({type:"delete_plan",plan:s},{done:"Deleted."}).then(()=>lt(t))),o=(i,a)=>a?r`<h3>${i}</h3>${G(a)}`:u;return r`
    <section id="plan-preview" class="card stack" aria-label="Preview">
      <h2>${e.title}</h2>
      <p>${e.summary}</p>
      <div class="row">
        <button class="primary" @click=${()=>t.send({type:"start_lesson",plan:s})}>Start this lesson</button>
        <a class="button" href=${U("guide",s)} target="_blank">Teacher's guide</a>
        <a class="button" href=${U("handout",s)} target="_blank">Student handout</a>
        <a class="button" href=${U("file",s)} download>Download to edit</a>
        ${e.own?r`<button class="quiet" @click=${n}>Delete…</button>`:u}
      </div>
      ${e.goals.length?r`<h3>Students will be able to</h3>
            <div class="markdown"><ul>${e.goals.map(i=>r`<li>${i}</li>`)}</ul></div>`:u}
      <h3>Steps, by the minute that they start</h3>
      <div>${e.steps.map(Li)}</div>
      ${o("Before the class",e.preparation)} ${o("Homework",e.homework)}
    </section>`}function Li({starts_at:t,label:e,title:s,plays:n,text:o,choices:i,answer:a,notes:l}){let c=h=>r`<li>${h}${h===a?" (right)":""}</li>`;return r`
    <details class="step">
      <summary><span class="muted figure">${t}</span><span>${s}</span><span class="tag">${e}</span></summary>
      <div class="stack">
        ${n?r`<p class="muted">${n}</p>`:u}
        ${o||i.length?r`<div class="shown stack">${G(o)}<ul>${i.map(c)}</ul></div>`:u}
        ${G(l)}
      </div>
    </details>`}function Ln(t){return t.views.lesson.lesson&&t.views.notes.outline?Bn(t):Pn(t)}function In(t){return t.map(e=>r`<p>${it(e)}</p>`)}function Fn(t){return[r`<section class="card stack" aria-label="The game">${In([...t.summary,...t.twists])}</section>`,r`<section class="card stack"><h2>How to trade</h2>${In(t.how_to_play)}</section>`]}var ht="/console/rules";function ut(){return O(ht)}function Dn(t){return et(`${ht}/preview`,"application/json",JSON.stringify(t))}function qn(t,e){return ce(`${ht}/upload`,t,e)}function Mn(t){return`${ht}/download?${new URLSearchParams(t)}`}var Ii=250;function L(t){return Array.isArray(t)?t.join(", "):String(t??"none")}function Jt(t,e){return Object.keys(t).every(s=>L(t[s])===L(e[s]))}var le=class{constructor(e,s){this.app=e,this.catalogue=s,this.source=this.inForce(),this.lastInForce=e.views.class.rules,this.edited=!1,this.typed={},this.students="",this.showsAll=!1,this.preview=null,this.problems=[],this.trouble="",this.previewed="",this.timer=0,this.load(this.source)}get fields(){return this.catalogue.games.find(({game:e})=>e===this.source.game)?.fields??[]}get isBroken(){return this.fields.some(({key:e})=>this.problemWith(e))}get isInForce(){return this.holds(this.app.views.class.rules)}followTheClass(){let[e,s]=[this.lastInForce,this.app.views.class.rules];e.name===s.name&&Jt(e.options,s.options)||(this.lastInForce=s,this.holds(e)&&this.load(this.inForce()))}inForce(){let{game:e,name:s,options:n}=this.app.views.class.rules;return[...this.catalogue.saved,...this.catalogue.presets].find(a=>a.name===s&&Jt(n,a))??{...n,game:e,name:s,description:""}}load(e){this.source=e,this.edited=!1,this.typed=Object.fromEntries(this.fields.map(({key:s})=>[s,L(e[s])])),this.showsAll=this.fields.some(s=>!s.common&&this.differs(s)),this.problems=[],this.check()}differs({key:e,standard:s}){return this.typed[e]!==L(s)}edit(e,s){e==="students"?this.students=s:[this.typed[e],this.edited]=[s,!0],this.app.draw()}keepFresh(){this.previewed!==this.fingerprint()&&(this.previewed=this.fingerprint(),clearTimeout(this.timer),this.timer=setTimeout(()=>this.check(),Ii))}async check(){clearTimeout(this.timer);let e=this.fingerprint();this.previewed=e;try{let{preview:s,problems:n}=await Dn(this.request());return e!==this.fingerprint()?this.check():(this.preview=s??this.preview,this.problems=n,this.trouble="",this.showsAll||=this.fields.some(({key:o,common:i})=>!i&&this.problemWith(o)),s)}catch(s){return this.trouble=s.message,null}finally{this.app.draw()}}problemWith(e){return this.problems.filter(({option:n})=>n===e).map(({message:n})=>n).join(" ")}async refreshCatalogue(){try{this.catalogue=await ut()}catch(e){this.trouble=e.message}this.app.draw()}holds({name:e,options:s}){let n=this.isBroken?null:this.preview?.rules;return n?.name===e&&Jt(n.options,s)}request(){let{game:e,name:s,description:n}=this.source;return{values:{game:e,...this.typed,...this.edited?{}:{name:s,description:n}},students:this.students}}fingerprint(){let e=this.app.views.people.next_tables.map(({students:s})=>s.length);return JSON.stringify([this.request(),e])}};async function Q(t,e){let s=await t.check();if(s)return e(t,s);t.app.say(t.trouble||"Mend the marked options first.","refused");let n=t.fields.find(({key:o})=>t.problemWith(o));requestAnimationFrame(()=>document.getElementById(`rule-${n?.key}`)?.focus())}function Yt({app:t},{rules:{name:e,options:s}}){return t.send({type:"choose_rules",name:e,rules:s},{done:`The next hand is ${e}.`})}function Un(t,{rules:{name:e,options:s},description:n}){let o=Object.entries({...s,name:e,description:n}).map(([a,l])=>[a,L(l)]),i=Mn(Object.fromEntries(o));Object.assign(document.createElement("a"),{href:i,download:""}).click()}async function Hn(t,e){let{app:s}=t;try{t.load(await qn(e,t.catalogue.max_upload_bytes)),s.say(`${e.name} is in the form.`,"done")}catch(n){at(s,n)}}function Vn(t,{rules:e}){let{app:s,source:n,catalogue:o}=t,i=o.presets.some(({name:c})=>c===n.name)?null:n;async function a(c,h=!1){let p=await s.send({type:"save_rules",rules:e.options,...c,replace:h},{done:"Saved."});if(p.code==="name_taken"){let d={question:"Replace them?",detail:p.message??"",yes:"Replace"};w(s,d,()=>a(c,!0))}else p.ok&&(s.show(null),await t.refreshCatalogue(),t.load(t.catalogue.saved.find(({name:d})=>d===p.name)??n))}let l=()=>r`
    <form class="stack" @submit=${z(a)}>
      <label class="field">
        <b>Name</b><input name="name" required data-focus autocomplete="off" value=${i?.name??""}>
      </label>
      <label class="field">
        <b>A note for yourself</b><input name="description" autocomplete="off" value=${i?.description??""}>
      </label>
      <p class="problem" role="alert">${s.problem||u}</p>
      <button class="primary">Save</button>
    </form>`;s.show(()=>x(s,"Save these rules",l()))}function jn(t){let{name:e}=t.source;w(t.app,{question:`Delete ${e}?`,detail:"The rules in force and the hands already played stay as they are.",yes:"Delete"},async()=>{await t.app.send({type:"delete_rules",name:e},{done:"Deleted."}),await t.refreshCatalogue()})}function Kn(t){let e=a=>Jn(a)?0:a.control==="switch"?2:1,s=({key:a,needs:l})=>t.problemWith(a)||Object.keys(l).every(c=>t.typed[c]===L(l[c])),n=t.fields.filter(s).sort((a,l)=>e(a)-e(l)),o=a=>r`
    <div class="rule-fields">
      ${n.filter(l=>l.common===a).map(l=>Fi(t,l))}
    </div>`,i=a=>{t.showsAll=a.target.open,t.app.draw()};return r`
    <section class="card stack rule-options" aria-labelledby="rule-options">
      <h2 id="rule-options">Options</h2>
      ${o(!0)}
      <details .open=${t.showsAll} @toggle=${i}>
        <summary>More options</summary>
        ${o(!1)}
      </details>
    </section>`}function zt(t,e){return r`<p class="problem" id="rule-${e}-problem" aria-live="polite">${t.problemWith(e)||u}</p>`}function Fi(t,e){let{key:s,label:n,help:o,standard:i}=e,a=Di[e.control](t,e),l=typeof i=="boolean"?i?"on":"off":L(i);return r`
    <div class="field ${Jn(e)?"wide":""}">
      ${e.control==="switch"?r`<label class="check">${a}<b>${n}</b></label>`:r`<label for="rule-${s}"><b>${n}</b></label>${a}`}
      ${zt(t,s)}
      <p class="muted" id="rule-${s}-help">
        ${o} ${t.differs(e)?r`<span class="tag">Standard: ${Yn(l)}</span>`:u}
      </p>
    </div>`}var Di={switch:qi,menu:Mi,number:Wn,text:Wn};function qi(t,{key:e}){return r`
    <input
      type="checkbox" id="rule-${e}" .checked=${t.typed[e]==="true"}
      aria-describedby=${Gt(e)} aria-invalid=${!!t.problemWith(e)}
      @change=${s=>t.edit(e,String($(s).checked))}
    >`}function Mi(t,{key:e,words:s}){return r`
    <select
      id="rule-${e}" aria-describedby=${Gt(e)} aria-invalid=${!!t.problemWith(e)}
      @change=${n=>t.edit(e,$(n).value)}
    >
      ${s.map(n=>r`<option value=${n} .selected=${n===t.typed[e]}>${Yn(n)}</option>`)}
    </select>`}function Wn(t,{key:e,words:s,control:n}){return r`
    <input
      id="rule-${e}" .value=${t.typed[e]} list=${s.length?`rule-${e}-words`:u}
      inputmode=${n==="number"?"numeric":"text"} autocomplete="off" autocapitalize="off" spellcheck="false"
      aria-describedby=${Gt(e)} aria-invalid=${!!t.problemWith(e)}
      @input=${o=>t.edit(e,$(o).value)}
    >
    <datalist id="rule-${e}-words">${s.map(o=>r`<option value=${o}></option>`)}</datalist>`}var Jn=t=>Array.isArray(t.standard),Gt=t=>`rule-${t}-problem rule-${t}-help`,Yn=t=>t.replace(/_/g," ");function zn(t){let{app:e}=t,{rules:s,split:n}=e.views.class,o={type:"choose_rules",rules:s.options,name:s.name},i=()=>Q(t,(h,{rules:{options:p,name:d}})=>e.send({...o,split:{rules:p,name:d}},{done:"The room is split from the next hand on."})),a=()=>e.send(o,{done:`Every table plays ${s.name}.`}),l=r`
    <p><span class="tag">A</span> ${s.name} <span class="tag">B</span> ${n?.name}</p>
    <p class="muted">Tables get one at random, and the other in the hand after. Play an even number of hands.</p>
    <button @click=${a}>Stop splitting</button>`,c=r`
    <p class="muted">
      Half the tables keep ${s.name}, and half play the rules in this form. The debrief compares the two.
    </p>
    <button ?disabled=${t.isBroken||t.isInForce} @click=${i}>Split the room</button>
    ${t.isInForce?r`<p class="muted">Change an option or pick another preset first.</p>`:u}`;return r`<section class="card stack"><h2>Run an experiment</h2>${n?l:c}</section>`}var A=null;function Gn(t){return A||Qn(t),Ui(t)}function Xn(t){let{phase:e,split:s}=t.views.class,n=A;return!(location.hash==="#rules"&&(e==="lobby"||e==="results")&&!s)||!(n instanceof le)||!n.preview||n.isInForce?[]:[{label:"Use these rules",key:"",run:()=>Q(n,Yt)}]}async function Qn(t){A="opening",A=await ut().then(e=>new le(t,e),e=>e),t.draw()}function Ui(t){return A instanceof Error?r`<p class="problem" role="alert">${A.message} <button @click=${()=>Qn(t)}>Try again</button></p>`:A instanceof le?(A.followTheClass(),A.keepFresh(),r`
    <div class="rules-editor">
      ${Hi(A)}
      <div class="rule-preview stack">${Vi(A)}${zn(A)}${ji(A)}</div>
      ${Kn(A)}
    </div>`):r`<p class="muted">Loading the rules…</p>`}function Hi(t){let{games:e,presets:s,saved:n}=t.catalogue,o=[...s,...n],i=t.edited?null:o.find(c=>JSON.stringify(c)===JSON.stringify(t.source)),a=c=>t.load(o[Number($(c).value)]),l=(c,h)=>r`
    <optgroup label=${c}>
      ${h.map(p=>r`<option value=${o.indexOf(p)} .selected=${p===i}>${p.name}</option>`)}
    </optgroup>`;return r`
    <section class="card stack rule-source" aria-label="Presets and saved rules">
      <div class="field">
        <label for="rule-source"><b>Start from</b></label>
        <select id="rule-source" @change=${a}>
          <option disabled ?hidden=${!!i} .selected=${!i}>
            ${t.source.name}${t.edited?", changed":""}
          </option>
          ${n.length?l("Saved by you",n):u}
          ${e.map(({game:c,title:h})=>l(h,s.filter(p=>p.game===c)))}
        </select>
        <p class="muted">${t.source.description}</p>
      </div>
      <div class="row">
        <button @click=${()=>Q(t,Vn)}>Save…</button>
        <button @click=${()=>Q(t,Un)}>Download</button>
        ${ae("Upload\u2026",c=>Hn(t,c))}
        ${i&&n.includes(i)?r`<button class="quiet" @click=${()=>jn(t)}>Delete…</button>`:u}
      </div>
    </section>`}function Vi(t){let{preview:e,isBroken:s}=t,n=t.app.views.class.rules.name;return r`
    <section class="card stack" aria-label="Preview">
      <div aria-live="polite">
        <h2>${s?"These rules cannot be played yet":e?.plan??"Checking\u2026"}</h2>
        <p class="muted">${s?"Mend the marked options.":e?.bots}</p>
      </div>
      <label class="class-size">
        Try another class size
        <input
          inputmode="numeric" autocomplete="off" placeholder=${e?.students??""} .value=${t.students}
          aria-describedby="rule-students-problem" aria-invalid=${!!t.problemWith("students")}
          @input=${o=>t.edit("students",$(o).value)}
        >
      </label>
      ${zt(t,"students")}
      <p class="problem" role="alert">${t.trouble||u}</p>
      <button class="primary" @click=${()=>Q(t,Yt)}>Use for the next hand</button>
      <p class="muted">
        ${t.isInForce?r`<span class="tag">In force</span> The next hand uses these rules.`:r`<span class="tag waiting">Not used yet</span> The next hand is still <button class="quiet inline" @click=${()=>t.load(t.inForce())}>${n}</button>`}
      </p>
    </section>`}function ji({preview:t}){return t?r`
    <div class="stack rule-reading">
      <h2>What students read: ${t.rules.name}</h2>
      ${Fn(t.rules)}
    </div>`:u}function Zn(t){let{phase:e}=t.views.class,[s,n]=Wi(t);return r`
    <section class="card now" aria-label="Now">
      <div>
        <h2>${s}</h2>
        <p class="muted">${n}</p>
      </div>
      <p class="clock">${e==="countdown"||e==="playing"?qt(on(t)):u}</p>
      ${ot(t,[...Xn(t),...Re(t)])}
    </section>`}function Wi(t){let{people:e,class:s}=t.views,{phase:n,hand:o}=s;if(n==="ended")return["The class has ended",r`Its downloads are under <a href="#results">Results</a>.`];if(o?.paused)return[`${Se(o)} is paused`,o.paused.message];if(o&&n==="countdown")return[`Dealing ${Se(o).toLowerCase()}`,"Phones are waking up."];if(o&&n==="playing"){let f=Y(t.views),v=f.filter(H=>H.state==="playing").length,k=v===f.length?b(v,"table"):`${v} of ${f.length} tables`;return[`${Se(o)} is being played`,`${o.rules.name} \xB7 ${k} trading`]}let i=M(t.views),a=i.filter(f=>f.ready).length,[l,c]=[e.usual_seconds,e.longest_seconds].map(f=>qt(f*1e3)),h=l===c?`${l} a hand`:`usually ${l} a hand, ${c} at most`,p=i.length?`${_(a)} of ${_(i.length)} ready`:"Waiting for students";return[`${o?`${Se(o)} ${o.void?"was voided":"is over"} \xB7 `:""}${p}`,r`Next: <a href="#rules">${s.rules.name}${s.split?` against ${s.split.name}`:""}</a> · ${h}`]}var eo="/console/roster",Ki=4e3,to=(t="")=>({code:t,report:null,showsNames:!1,search:"",upload:null,reading:"",uploadProblem:"",problem:""}),g=to(),Xt=0,Qt=0;addEventListener("hashchange",()=>so(""));function so(t){Object.assign(g,to(t)),Xt+=1,clearTimeout(Qt)}function no(t){g.code!==t.views.class.code&&(so(t.views.class.code),dt(t))}async function dt(t){let e=++Xt;clearTimeout(Qt);let s=await O(eo+(g.showsNames?"?names":"")).catch(n=>n);e===Xt&&(g.problem=s instanceof Error?s.message:"",s.code===g.code&&(g.report=s),oo(t),t.draw())}function oo(t){Qt=setTimeout(()=>(document.hidden||t.views.class.clock_rate?oo:dt)(t),Ki)}function pt(t,e){Object.assign(g,{showsNames:e,search:""}),!e&&g.report&&(g.report.names=null),t.draw(),dt(t)}async function C(t,e,s){let{ok:n}=await t.send(e,{done:s});return g.code&&await dt(t),n}async function io(t,e,s){Object.assign(g,{upload:null,uploadProblem:"",reading:e.name}),t.draw();let n=await ce(`${eo}/upload`,e,s).catch(o=>o);g.reading===e.name&&(g.reading="",n instanceof Error?g.uploadProblem=n.message:g.upload={...n,file:e.name},t.draw())}function Pe({id:t,email:e,login:s}){return[t,e||s].filter(Boolean).join(" \xB7 ")}var Ji={canvas:"Canvas",moodle:"Moodle"};function ro(t,e){let s=Object.entries(Ji).map(([n,o])=>{let{written:i,unwritten:a,match_by:l}=e.gradebooks[n],c=`File for ${o}`,h=`${b(i,"student")}${i&&l?`. Map them by \u201C${l}\u201D.`:""}`;return r`
      ${i?tt(t,`/console/classes/${e.code}/export.${n}`,c,h):r`<button class="button download" disabled>${c} <small class="muted">${h}</small></button>`}
      ${a?Yi(t,e,n,`${a} not in the ${o} file`):u}`});return r`<section class="card stack" aria-label="Gradebook"><h2>Gradebook</h2>${s}</section>`}function Yi(t,{names:e},s,n){let o=e?.unwritten[s].map(({player:i,who:a,score:l,reason:c})=>r`<li><b>${[i,a].filter(Boolean).join(", ")}</b> (score ${l}) <span class="muted">${c}</span></li>`);return r`
    <details class="missing">
      <summary>${n}</summary>
      ${o?r`<ul class="plain-list stack scrolling" tabindex="0">${o}</ul>`:r`<button class="quiet" @click=${()=>pt(t,!0)}>Show who they are</button>`}
    </details>`}var Zt=6,zi=2,Gi=[["name","Name"],["id","Student ID"],["email","E-mail"],["login","Login"],["section","Section"]],Xi={question:"Stop using this roster?",detail:"What students typed is kept, and matches any roster that you upload later.",yes:"Stop using it"};function ao(t,e){let s=t.views.class.settings.ask_identity,n=()=>t.send({type:"configure",ask_identity:!s},{done:"Saved."}),o=()=>C(t,{type:"use_roster",upload:null},"The class has no roster now."),i=ae(e.enrolled?"Upload another":"Upload a roster",l=>io(t,l,e.max_upload_bytes),e.enrolled||g.upload?"":"primary"),a=e.enrolled?`${b(e.enrolled,"student")} on the roster.`:"Export your gradebook from Canvas or Moodle, or use a list of your own, as CSV or Excel.";return r`
    <section class="card stack" aria-label="Roster">
      <div class="spread wrapping">
        <h2>Roster</h2>
        <div class="row">
          ${e.enrolled?r`<button class="quiet" @click=${()=>w(t,Xi,o)}>Stop using it</button>`:u}
          ${i}
        </div>
      </div>
      <p class="muted" role="status">${g.reading?`Reading ${g.reading}\u2026`:a}</p>
      <p class="problem" role="alert">${g.uploadProblem||u}</p>
      ${g.upload?Qi(t,g.upload):u}
      <label class="check">
        <input type="checkbox" .checked=${s} @change=${n}> Ask students for their ID or e-mail address
      </label>
      ${e.enrolled&&!s?r`<p class="problem">Students are matched by what they type, so tick this box too.</p>`:u}
    </section>`}function Qi(t,{upload:e,file:s,columns:n,notes:o,students:i}){let a=()=>{g.upload=null,t.draw()},l=async()=>{if(!await C(t,{type:"use_roster",upload:e},"The roster is in use."))return;a();let{phase:c,settings:h}=t.views.class;c!=="ended"&&!h.ask_identity&&t.send({type:"configure",ask_identity:!0},{done:"The roster is in use, and phones ask for an ID."})};return r`
    <section class="understood stack" aria-label="What Pit understood">
      <h3>${b(i.length,"student")} in ${s}</h3>
      <ul class="plain-list row">
        ${n.map(([c,h])=>r`<li><b>${c}</b> from “${h}”</li>`)}
      </ul>
      ${o.length?r`<ul class="problem plain-list">${o.map(c=>r`<li>${c}</li>`)}</ul>`:u}
      ${Zi(i)}
      <div class="row">
        <button class="primary" @click=${l}>Use this roster</button>
        <button @click=${a}>Cancel</button>
      </div>
    </section>`}function Zi(t){let e=Gi.filter(([o])=>t.some(i=>i[o])),s=o=>o.map(i=>r`<tr>${e.map(([a])=>r`<td>${i[a]}</td>`)}</tr>`),n=Math.max(0,t.length-Zt-zi);return r`
    <div class="scrolling" tabindex="0" role="group" aria-label="The first and last students">
      <table class="listing">
        <tr>${e.map(([,o])=>r`<th scope="col">${o}</th>`)}</tr>
        ${s(t.slice(0,Zt))}
        ${n?r`<tr><td class="muted" colspan=${e.length}>and ${n} more</td></tr>`:u}
        ${s(t.slice(Zt+n))}
      </table>
    </div>`}var er=5,tr=.15;function es({hands:t,actions:e,answers:s}){return!t&&!s?"Has not taken part.":`${b(t,"hand")}, ${b(e,"action")}${s?`, ${b(s,"answer")}`:""}.`}function ts(t,e){let{edition:s,enrolled:n,names:o}=g.report??{},i=n?o?.rows??[]:[],a=co(i,e.typed||e.name),l=p=>{a=co(i,$(p).value||e.typed||e.name),t.draw()},c=(p,d)=>async()=>await C(t,{...p,student:e.student},d)&&t.show(null),h=p=>r`
    <button class="button download candidate" @click=${c({type:"match_student",row:p,edition:s},"Matched.")}>
      ${i[p].name}
      <small class="muted">${Pe(i[p])}${i[p].students.length?" \xB7 has a player already":""}</small>
    </button>`;t.show(()=>g.showsNames?x(t,`Who is ${e.name}?`,r`
            <p class="muted typed">${e.typed?`They typed \u201C${e.typed}\u201D.`:"They typed nothing."} ${es(e)}</p>
            <p class="problem" role="alert">${t.problem||u}</p>
            ${i.length?r`<input type="search" data-focus aria-label="Search the roster" placeholder="Search the roster" @input=${l}>`:u}
            ${a.map(h)}
            <div class="row">
              <button @click=${c({type:"match_student",row:null,edition:s},`${e.name} gets no grade.`)}>Leave out</button>
              ${e.verdict==="chosen"?r`<button @click=${c({type:"undo_match"},"Undone.")}>Go by what they typed</button>`:u}
            </div>`):u)}function co(t,e){let s=lo(e),n=Array.from(s,(i,a)=>s.slice(a,a+2)),o=t.map(i=>{let a=lo(`${i.name}|${i.id}|${i.email}|${i.login}`);return n.filter(c=>a.includes(c)).length/(n.length||1)+Number(a.includes(s))+(i.students.length?0:tr)});return[...t.keys()].sort((i,a)=>o[a]-o[i]).slice(0,er)}function lo(t){return t.normalize("NFKD").replace(/[\s\p{M}]/gu,"").toLowerCase()}var ss=500,ho=["duplicate","unknown","nameless"];function uo(t,e){let s=(...o)=>o.reduce((i,a)=>i+(e.verdicts[a]??0),0),n=[[s("matched","chosen"),e.enrolled?"matched":"gave an ID"],[s(...ho),"to resolve"],[s("left_out","banned"),"left out"],[e.absent,"absent"]];return r`
    <section class="card stack" aria-label="Students">
      <div class="spread wrapping">
        <h2>Students</h2>
        <button @click=${()=>pt(t,!g.showsNames)}>${g.showsNames?"Hide":"Show"} names and IDs</button>
      </div>
      <ul class="plain-list counts">
        ${n.map(([o,i])=>r`<li><b>${_(o)}</b> ${i}</li>`)}
      </ul>
      ${e.names?sr(t,e,e.names):r`<p class="muted">Names stay hidden until you ask, in case this screen is on the projector.</p>`}
    </section>`}function sr(t,e,{rows:s,players:n}){let o=g.search.toLowerCase().split(/\s+/),i=(...d)=>o.every(f=>d.join(" ").toLowerCase().includes(f)),a=new Map(n.map(d=>[d.student,d])),l=d=>d.students.flatMap(f=>a.get(f)??[]),c=(d,f)=>{let v=f.flatMap(k=>n.filter(H=>H.verdict===k)).filter(({name:k,typed:H})=>i(k,H)).map(k=>nr(t,e,k,k.row===null?null:s[k.row]));return v.length?r`<h3>${d}</h3><ul class="plain-list scrolling" aria-label=${d}>${v}</ul>`:u},h=s.filter(d=>i(d.name,d.id,d.email,d.login,d.section,...l(d).map(({name:f})=>f)));return r`
    <input type="search" aria-label="Find a student" placeholder="Find by name, ID or alias" @input=${d=>{g.search=$(d).value,t.draw()}}>
    ${c("To resolve",ho)} ${c("Left out",["left_out","banned"])}
    <h3>Scores, out of ${e.rule.points}</h3>
    ${h.length?r`
          <div class="scrolling" tabindex="0" role="group" aria-label="Scores">
            <table class="listing">
              <tr>
                <th scope="col">Student</th><th scope="col">Played as</th>
                ${["Hands","Actions","Answers"].map(d=>r`<th scope="col" class="figure wide">${d}</th>`)}
                <th scope="col" class="figure">Score</th>
              </tr>
              ${h.slice(0,ss).map(d=>or(t,e,d,l(d)))}
            </table>
          </div>`:r`<p class="muted">${g.search?"Nobody here fits that.":"Nobody has given an ID yet."}</p>`}
    ${h.length>ss?r`<p class="muted">Search to find ${b(h.length-ss,"other")}.</p>`:u}`}function nr(t,{edition:e,enrolled:s},n,o){let{student:i,name:a,typed:l,verdict:c}=n,h=(f,v)=>r`<button @click=${v}>${f}<span class="unseen">: ${a}</span></button>`,p=(f,v)=>()=>C(t,{type:"match_student",student:i,row:f,edition:e},v),d=o?.students.map(f=>t.views.people.students[f]?.name).join(" and ");return r`
    <li class="spread wrapping unplaced">
      <div>
        <p><b>${a}</b>${l?r` typed “${l}”`:u}</p>
        <p class="muted">${es(n)}</p>
        <p class="muted">${o?`${d} already counts as ${o.name||Pe(o)}.`:n.why}</p>
      </div>
      <div class="row">
        ${o&&s?h("Same student",p(n.row,"Both count as one student.")):u}
        ${s?h("Match",()=>ts(t,n)):u}
        ${c==="left_out"?h("Undo",()=>C(t,{type:"undo_match",student:i},"Undone.")):c==="banned"?u:h("Leave out",p(null,`${a} gets no grade.`))}
      </div>
    </li>`}function or(t,{rule:e},s,n){let o=n.length>0;return r`
    <tr>
      <th scope="row">${s.name} <small class="muted">${Pe(s)}</small></th>
      <td>
        ${n.map(i=>r`<button class="quiet" @click=${()=>ts(t,i)}>${i.name}</button>`)}
        ${o?u:r`<span class="muted">Absent</span>`}
      </td>
      ${[s.hands,s.actions,s.answers].map(i=>r`<td class="figure wide">${o?_(i):""}</td>`)}
      <td class="figure"><b>${o||e.zero_for_absent?s.score:""}</b></td>
    </tr>`}var ir={hands:["Hands played","with an action of their own"],actions:["Actions","quotes, takes and passes"],answers:["Questions answered","right or wrong"],profit:["Profit","by rank; much of it is luck"]};function po(t,e){let{rule:s,parts:n}=e,o=async a=>{let l=$(a);if(!l.reportValidity())return;let c=l.type==="number"?l.value?l.valueAsNumber:null:l.value,h=l.type==="checkbox"?l.checked:c;await C(t,{type:"set_grade_rule",[l.name]:h},"Saved.")||(l[l.type==="checkbox"?"checked":"value"]=s[l.name]??"")},i=([a,[l,c]])=>r`
    <tr>
      <th scope="row">${l} <small class="muted">${c}</small></th>
      <td><input type="number" name="${a}_weight" aria-label="${l}: weight" required min="0" max="100" .value=${s[`${a}_weight`]}></td>
      <td>
        ${a==="profit"?r`<span class="muted">1st</span>`:r`<input type="number" name="${a}_target" aria-label="${l}: full marks at" min="1" max="10000"
                placeholder=${n[a].target||"all"} .value=${s[`${a}_target`]??""}>`}
      </td>
      <td class="figure">${_(Math.round(n[a].share*s.points*100)/100)}</td>
    </tr>`;return r`
    <section class="card stack rule" aria-label="Score for taking part" @change=${o}>
      <h2>Score for taking part</h2>
      <div class="inline-form">
        <label class="field">Gradebook column <input name="item" required maxlength="60" .value=${s.item}></label>
        <label class="field">Out of <input type="number" name="points" required min="1" max="100" .value=${s.points}></label>
      </div>
      <table class="listing">
        <tr>
          <th scope="col">Part</th><th scope="col">Weight</th><th scope="col">Full at</th>
          <th scope="col" class="figure">Points</th>
        </tr>
        ${Object.entries(ir).map(i)}
      </table>
      <p class="muted">
        An empty “Full at” follows the class. A part that nobody has had a chance at gives its points to the others.
        Practice hands and automatic quotes never count.
      </p>
      <label class="check">
        <input type="checkbox" name="zero_for_absent" .checked=${s.zero_for_absent}> Give absent students 0, not a blank
      </label>
      ${rr(e)}
    </section>`}function rr({bands:t,rule:e}){let s=Math.max(1,...t),n=i=>_(i*e.points/t.length),o=t.map((i,a)=>r`
      <tr>
        <th scope="row">${n(a)} to ${n(a+1)}</th>
        <td><span class="band" style="width: ${80*i/s}%"></span> ${_(i)}</td>
      </tr>`);return r`<table class="bands"><caption>Students by score</caption>${o.reverse()}</table>`}function fo(t){no(t);let{report:e}=g,s=t.views.class.rehearsal?"This is a rehearsal, so nobody in it gets a grade.":"";return r`
    <p class="problem" role="alert">${g.problem||s||u}</p>
    ${e?r`
          <div class="roster">
            <div class="stack">${ao(t,e)} ${uo(t,e)}</div>
            <div class="stack">${ro(t,e)} ${po(t,e)}</div>
          </div>`:r`<p class="muted" role="status">Counting who took part…</p>`}`}var ar={question:"Sign out all other browsers?",detail:"This one stays signed in. Links that have not been used yet stop working.",yes:"Sign them out"};function mo(t){let e=s=>{let n=s.target;s.preventDefault(),w(t,ar,()=>n.submit())};return r`
    <div class="card field">
      <b>Sign-ins</b>
      <span class="muted">A browser stays signed in for a year, even on a lecture hall's computer.</span>
      ${rt(t)}
      <form class="field" method="post" action="/console/sign-out-others" @submit=${e}>
        <button>Sign out other browsers</button>
      </form>
    </div>`}function go(t){let{settings:e}=t.views.class,s=i=>t.send({type:"configure",...i},{done:"Saved."}),n=i=>s({title:$(i).value}),o=(i,a,l)=>r`
    <fieldset class="card">
      <legend>${a}</legend>
      ${l.map(([c,h])=>r`
          <label class="check">
            <input type="radio" name=${i} .checked=${e[i]===c} @change=${()=>s({[i]:c})}>
            ${h}
          </label>`)}
    </fieldset>`;return r`
    <div class="settings">
      <label class="card field">
        <b>Class title</b>
        <input maxlength="60" placeholder="Such as FIN 301" .value=${e.title} @change=${n}>
        <span class="muted">It is shown on the projector and in the report.</span>
      </label>
      ${o("names","Names",[["aliases","Everyone gets an alias, like Amber Fox"],["typed","Students type a name for the class to see"]])}
      ${o("seating","Seating",[["automatic","Pit seats everyone"],["chosen","Students pick a table, or open one"]])}
      ${o("solo_practice","Between hands",[[!1,"Students wait for the deal"],[!0,"Students may practise alone against bots"]])}
      ${o("bot_level","New bots",[["noise","Noise: trade on whims"],["counter","Counter: value the cards they hold"],["reader","Reader: also read the other players"]])}
      ${o("bot_pace","Bots' pace",[["slow","Slow: about 3 seconds a move"],["human","Human: 1 to 3 seconds"],["fast","Fast: about a second"]])}
      ${mo(t)}
      ${cr(t)}
    </div>`}function cr(t){let{open:e,others:s}=t.views.console.folders;return r`
    <div class="card field folders">
      <b>Where your classes are kept</b>
      <code>${e}</code>
      <span class="muted">To back them up, stop Pit and copy this folder.</span>
      ${s.map(n=>r`
          <span>Another copy of Python has left classes in this folder. To see them, start Pit with it as <code>--data</code>.</span>
          <code>${n}</code>`)}
    </div>`}function bo(t,e){let s="",n=!1,o=async(a,l)=>{(await t.send({...a,student:e},{done:l})).ok&&t.show(null)},i=async()=>{s=(await t.send({type:"issue_code",student:e})).one_time_code??""};t.show(()=>{let a=t.views.people.students[e];if(!a)return u;s&&(n||=a.away);let l=r`
      <p class="code">${sn(s)}</p>
      <p class="muted">On the new phone they scan the QR code and tap “I have a rejoin code”. It works once, for whoever types it first.</p>`,c=a.away&&a.table&&!a.bot;return x(t,a.name,r`
        <p class="muted">Bank ${Qe(a.bank_cents)}${a.rank?`, ${tn(a.rank)}`:""}</p>
        <p class="problem" role="alert">${t.problem||u}</p>
        <form class="inline-form" @submit=${z(({name:h})=>o({type:"rename",name:h},"Renamed."))}>
          <label class="field">
            New name
            <input name="name" placeholder="Leave empty for a made-up name" maxlength=${t.views.class.max_name_length} autocomplete="off">
          </label>
          <button>Rename</button>
        </form>
        ${lr(t,a,o)}
        ${a.bot?u:r`<button @click=${i}>Get a code for a new phone</button>`}
        ${s?l:u}
        ${n&&!a.away?r`<p role="status"><span class="tag">✓ They are connected again</span></p>`:u}
        ${c?r`<button @click=${()=>o({type:"hand_to_bot"},"A bot has the seat. This hand will not count for them.")}>
                Let a bot finish this hand
              </button>`:u}
        <div class="row">${hr(t,a,o)}</div>`)})}function lr(t,e,s){let{next_tables:n,students:o,largest_table:i}=t.views.people,a=n.filter(h=>!h.students.includes(e.id));if(a.length===n.length)return u;let l=(h,p)=>r`<option value=${JSON.stringify(h)}>${p}</option>`,c=z(({place:h})=>s({type:"move",...JSON.parse(h)},"Moved, from the next deal on."));return r`
    <form class="inline-form" @submit=${c}>
      <label class="field">
        Seat at the next deal
        <select name="place">
          ${a.map(({number:h,students:p})=>r`
              <optgroup label="Table ${h}">
                ${p.length<i?l({table:h},`Join table ${h}`):u}
                ${p.map(d=>l({swap_with:d},`Swap with ${o[d].name}`))}
              </optgroup>`)}
          ${l({table:null},"A new table")}
        </select>
      </label>
      <button>Move</button>
    </form>`}function hr(t,{name:e,status:s,bot:n},o){if(s==="banned")return r`<button @click=${()=>o({type:"remove"},"They may join again.")}>Lift the ban</button>`;let i=(a,l,c)=>r`<button @click=${()=>w(t,{question:`${a} ${e}?`,detail:l,yes:a},()=>o({type:"remove",ban:c},""))}>${a}</button>`;return[s==="in"?i("Remove",n?"It gets no seat at the next deal.":"They stop trading at once, and may join again.",!1):u,n?u:i("Ban","Their browser cannot join again. To keep out another browser too, lock joining.",!0)]}var ur=10,dr=["away","idle","not ready"],ns="",Z="";function yo(t){let{people:e,class:s}=t.views;if(!Object.keys(e.students).length)return fr(t);let n=s.phase==="playing",o=M(t.views).map(h=>os(h,n));o.includes(Z)||(Z="");let i=h=>h.name.toLowerCase().includes(ns.trim().toLowerCase())&&(!Z||os(h,n)===Z),a=mr(t).map(h=>({...h,students:h.students.filter(i)})).filter(h=>h.students.length),l=h=>{ns=$(h).value,t.draw()},c=()=>t.send({type:"reshuffle"},{done:"Reshuffled, from the next deal on."});return r`
    <section class="stack">
      <div class="spread wrapping">
        <div class="row headcount">
          <h2>${b(o.length,"player")}</h2>
          ${dr.map(h=>pr(t,h,o))}
        </div>
        <div class="row class-tools">
          <input type="search" aria-label="Find a student" placeholder="Find a student" .value=${ns} @input=${l}>
          <button ?disabled=${s.phase==="ended"} @click=${c}>Reshuffle</button>
          <button ?disabled=${s.phase==="ended"} @click=${()=>t.send({type:"add_bots"})}>Add a bot</button>
        </div>
      </div>
      <div class="tables">${a.map(h=>gr(t,h))}</div>
      ${a.length?u:r`<p class="muted">Nobody has a name like that.</p>`}
    </section>`}function pr(t,e,s){let n=s.filter(i=>i===e).length;return n?r`<button class="filter" aria-pressed=${Z===e} @click=${()=>{Z=Z===e?"":e,t.draw()}}>${_(n)} ${e}</button>`:u}function fr(t){return r`
    <section class="card stack empty">
      <h2>Nobody has joined yet</h2>
      <p>Students scan the QR code, and are seated as they come.</p>
      <p>Then deal hand by hand, or let a <a href="#lessons">lesson plan</a> lead you through the class.</p>
      <h3>First time?</h3>
      <p>Bots can stand in for a class. Join them on your own phone, or just watch.</p>
      <div class="row">${Ze(t)}</div>
    </section>`}function mr(t){let{people:e,class:s}=t.views,n=Object.values(e.students),o=s.phase==="playing",i=o?Y(t.views).map(({number:c,players:h,state:p})=>{let d=n.filter(v=>v.table===c),f=p==="playing"?"":p;return{title:`Table ${c}`,note:f,students:d,bots:h.length-d.length}}):e.next_tables.map(({number:c,students:h,bots:p})=>({title:`Table ${c}`,students:h.map(d=>e.students[d]),bots:p})),a=new Set(i.flatMap(c=>c.students)),l=n.filter(c=>!a.has(c));return[...i,{title:o?"Not in this hand":"Away, so not seated",students:l.filter(c=>c.status==="in")},{title:"Out of the class",students:l.filter(c=>c.status!=="in")}]}function gr(t,{title:e,note:s,students:n,bots:o}){let i=t.views.class.phase==="playing";return r`
    <section class="card group ${n.length>ur?"crowd":""}">
      <div class="spread"><h3>${e}</h3><span class="muted">${s}</span></div>
      ${n.map(a=>{let l=os(a,i);return r`
          <button class="student" @click=${()=>bo(t,a.id)}>
            <span class="clipped" dir="auto">${a.name}</span> <span class="state ${l.replace(" ","-")}">${l}</span>
          </button>`})}
      ${o?r`<p class="muted">and ${b(o,"bot")} to fill the table</p>`:u}
    </section>`}function os({status:t,bot:e,away:s,idle:n,ready:o},i){return t!=="in"?t:e?"bot":s?"away":i?n?"idle":"":o?"ready":"not ready"}var is={class:{label:"Class",draw:t=>r`<div class="columns">${yo(t)}${_n(t)}</div>`},lessons:{label:"Lessons",draw:Ln},rules:{label:"Rules",draw:Gn},results:{label:"Results",draw:$n},roster:{label:"Roster",draw:fo},settings:{label:"Settings",draw:go},past:{label:"All classes",draw:vn}},wo=new Xe("console",br);An(wo);addEventListener("hashchange",()=>wo.draw());function br(t){let e=t.views.class,s=Object.keys(is).find(o=>location.hash===`#${o}`)??"class",n=t.dialog?null:t.notice;return r`
    <header class="bar">
      <h1 class="clipped">Pit <span>${e.settings.title||"console"} · ${e.code}</span></h1>
      <a class="button" href="/projector/${e.code}" target="pit-projector">${Be?"Back to":"Open"} the projector</a>
    </header>
    <main class="stack">
      ${Tn(t)??Zn(t)} ${pn(t)} ${mn(t)}
      <nav class="tabs" aria-label="Sections">
        ${Object.entries(is).map(([o,{label:i}])=>r`<a href="#${o}" aria-current=${o===s?"page":"false"}>${i}</a>`)}
      </nav>
      ${is[s].draw(t)}
    </main>
    <p class="toast ${n?.kind??""}" role="status">${n?.text??u}</p>`}
