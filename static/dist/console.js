var mo=Object.defineProperty;var go=(t,e)=>{for(var s in e)mo(t,s,{get:e[s],enumerable:!0})};var Le=class{constructor(e){this.closeSheet=e,this.sheets=0,this.closedAt=-1e3,this.entry=Pe(),addEventListener("popstate",()=>this.moved())}follow(e){e<this.sheets&&(this.closedAt=performance.now()),e>this.sheets&&this.addEntriesUpTo(e+1),this.sheets=e}addEntriesUpTo(e){history.scrollRestoration="manual";let s=Pe().depth??0;history.replaceState({depth:s},"");for(let n=s+1;n<=e;n++)history.pushState({depth:n},"");this.entry=Pe()}moved(){let[e,s]=[this.entry,Pe()];this.entry=s;let n=s.address===e.address&&s.depth!==void 0&&s.depth<(e.depth??0);this.sheets?(this.closeSheet(),this.follow(this.sheets-1)):n&&performance.now()-this.closedAt>1e3&&history.back()}};function Pe(){return{address:location.href,depth:history.state?.depth}}var Ie;var ut=!1;addEventListener("mousedown",()=>{ut=!0});addEventListener("keydown",({key:t})=>{t==="Tab"&&(ut=!1,document.documentElement.classList.add("by-keyboard"))});function ns({key:t,target:e}){return t!==" "||!(e instanceof Element)?!1:e.matches("button, summary, [type=checkbox], [type=radio]")?!ut:e.matches("input, select, textarea")}function os(t,e){let s=document.activeElement,n=!e&&Ie!==void 0,o=rs(n?Ie:s);Ie=e?Ie??s:void 0,t(),!(s===document.body&&!n)&&queueMicrotask(()=>{for(let r of[...o,document.querySelector("main")]){if(!document.activeElement?.matches("body, :disabled"))return;r?.focus({preventScroll:!0})}})}function rs(t){return t instanceof HTMLElement?[t,...rs(t.parentElement)]:[]}var E=Object.create(null);E.open="0";E.close="1";E.ping="2";E.pong="3";E.message="4";E.upgrade="5";E.noop="6";var he=Object.create(null);Object.keys(E).forEach(t=>{he[E[t]]=t});var ue={type:"error",data:"parser error"};var cs=typeof Blob=="function"||typeof Blob<"u"&&Object.prototype.toString.call(Blob)==="[object BlobConstructor]",ls=typeof ArrayBuffer=="function",hs=t=>typeof ArrayBuffer.isView=="function"?ArrayBuffer.isView(t):t&&t.buffer instanceof ArrayBuffer,de=({type:t,data:e},s,n)=>cs&&e instanceof Blob?s?n(e):is(e,n):ls&&(e instanceof ArrayBuffer||hs(e))?s?n(e):is(new Blob([e]),n):n(E[t]+(e||"")),is=(t,e)=>{let s=new FileReader;return s.onload=function(){let n=s.result.split(",")[1];e("b"+(n||""))},s.readAsDataURL(t)};function as(t){return t instanceof Uint8Array?t:t instanceof ArrayBuffer?new Uint8Array(t):new Uint8Array(t.buffer,t.byteOffset,t.byteLength)}var dt;function us(t,e){if(cs&&t.data instanceof Blob)return t.data.arrayBuffer().then(as).then(e);if(ls&&(t.data instanceof ArrayBuffer||hs(t.data)))return e(as(t.data));de(t,!1,s=>{dt||(dt=new TextEncoder),e(dt.encode(s))})}var ds="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",pe=typeof Uint8Array>"u"?[]:new Uint8Array(256);for(let t=0;t<ds.length;t++)pe[ds.charCodeAt(t)]=t;var ps=t=>{let e=t.length*.75,s=t.length,n,o=0,r,a,l,c;t[t.length-1]==="="&&(e--,t[t.length-2]==="="&&e--);let h=new ArrayBuffer(e),p=new Uint8Array(h);for(n=0;n<s;n+=4)r=pe[t.charCodeAt(n)],a=pe[t.charCodeAt(n+1)],l=pe[t.charCodeAt(n+2)],c=pe[t.charCodeAt(n+3)],p[o++]=r<<2|a>>4,p[o++]=(a&15)<<4|l>>2,p[o++]=(l&3)<<6|c&63;return h};var bo=typeof ArrayBuffer=="function",fe=(t,e)=>{if(typeof t!="string")return{type:"message",data:fs(t,e)};let s=t.charAt(0);return s==="b"?{type:"message",data:yo(t.substring(1),e)}:he[s]?t.length>1?{type:he[s],data:t.substring(1)}:{type:he[s]}:ue},yo=(t,e)=>{if(bo){let s=ps(t);return fs(s,e)}else return{base64:!0,data:t}},fs=(t,e)=>e==="blob"?t instanceof Blob?t:new Blob([t]):t instanceof ArrayBuffer?t:t.buffer;var ms="",gs=(t,e)=>{let s=t.length,n=new Array(s),o=0;t.forEach((r,a)=>{de(r,!1,l=>{n[a]=l,++o===s&&e(n.join(ms))})})},bs=(t,e)=>{let s=t.split(ms),n=[];for(let o=0;o<s.length;o++){let r=fe(s[o],e);if(n.push(r),r.type==="error")break}return n};function ys(){return new TransformStream({transform(t,e){us(t,s=>{let n=s.length,o;if(n<126)o=new Uint8Array(1),new DataView(o.buffer).setUint8(0,n);else if(n<65536){o=new Uint8Array(3);let r=new DataView(o.buffer);r.setUint8(0,126),r.setUint16(1,n)}else{o=new Uint8Array(9);let r=new DataView(o.buffer);r.setUint8(0,127),r.setBigUint64(1,BigInt(n))}t.data&&typeof t.data!="string"&&(o[0]|=128),e.enqueue(o),e.enqueue(s)})}})}var pt;function Fe(t){return t.reduce((e,s)=>e+s.length,0)}function De(t,e){if(t[0].length===e)return t.shift();let s=new Uint8Array(e),n=0;for(let o=0;o<e;o++)s[o]=t[0][n++],n===t[0].length&&(t.shift(),n=0);return t.length&&n<t[0].length&&(t[0]=t[0].slice(n)),s}function ws(t,e){pt||(pt=new TextDecoder);let s=[],n=0,o=-1,r=!1;return new TransformStream({transform(a,l){for(s.push(a);;){if(n===0){if(Fe(s)<1)break;let c=De(s,1);r=(c[0]&128)===128,o=c[0]&127,o<126?n=3:o===126?n=1:n=2}else if(n===1){if(Fe(s)<2)break;let c=De(s,2);o=new DataView(c.buffer,c.byteOffset,c.length).getUint16(0),n=3}else if(n===2){if(Fe(s)<8)break;let c=De(s,8),h=new DataView(c.buffer,c.byteOffset,c.length),p=h.getUint32(0);if(p>Math.pow(2,21)-1){l.enqueue(ue);break}o=p*Math.pow(2,32)+h.getUint32(4),n=3}else{if(Fe(s)<o)break;let c=De(s,o);l.enqueue(fe(r?c:pt.decode(c),e)),n=0}if(o===0||o>t){l.enqueue(ue);break}}}})}var ft=4;function y(t){if(t)return wo(t)}function wo(t){for(var e in y.prototype)t[e]=y.prototype[e];return t}y.prototype.on=y.prototype.addEventListener=function(t,e){return this._callbacks=this._callbacks||{},(this._callbacks["$"+t]=this._callbacks["$"+t]||[]).push(e),this};y.prototype.once=function(t,e){function s(){this.off(t,s),e.apply(this,arguments)}return s.fn=e,this.on(t,s),this};y.prototype.off=y.prototype.removeListener=y.prototype.removeAllListeners=y.prototype.removeEventListener=function(t,e){if(this._callbacks=this._callbacks||{},arguments.length==0)return this._callbacks={},this;var s=this._callbacks["$"+t];if(!s)return this;if(arguments.length==1)return delete this._callbacks["$"+t],this;for(var n,o=0;o<s.length;o++)if(n=s[o],n===e||n.fn===e){s.splice(o,1);break}return s.length===0&&delete this._callbacks["$"+t],this};y.prototype.emit=function(t){this._callbacks=this._callbacks||{};for(var e=new Array(arguments.length-1),s=this._callbacks["$"+t],n=1;n<arguments.length;n++)e[n-1]=arguments[n];if(s){s=s.slice(0);for(var n=0,o=s.length;n<o;++n)s[n].apply(this,e)}return this};y.prototype.emitReserved=y.prototype.emit;y.prototype.listeners=function(t){return this._callbacks=this._callbacks||{},this._callbacks["$"+t]||[]};y.prototype.hasListeners=function(t){return!!this.listeners(t).length};var R=typeof Promise=="function"&&typeof Promise.resolve=="function"?e=>Promise.resolve().then(e):(e,s)=>s(e,0),A=typeof self<"u"?self:typeof window<"u"?window:Function("return this")(),$s="arraybuffer";function qe(t,...e){return e.reduce((s,n)=>(t.hasOwnProperty(n)&&(s[n]=t[n]),s),{})}var $o=A.setTimeout,vo=A.clearTimeout;function N(t,e){e.useNativeTimers?(t.setTimeoutFn=$o.bind(A),t.clearTimeoutFn=vo.bind(A)):(t.setTimeoutFn=A.setTimeout.bind(A),t.clearTimeoutFn=A.clearTimeout.bind(A))}function vs(t){var e;return typeof t=="string"?_o(t):Math.ceil(((e=t.byteLength)!==null&&e!==void 0?e:t.size)/3)*4}function _o(t){let e=0,s=0;for(let n=0,o=t.length;n<o;n++)e=t.charCodeAt(n),e<128?s+=1:e<2048?s+=2:e<55296||e>=57344?s+=3:(n++,s+=4);return s}function Me(){return Date.now().toString(36).substring(3)+Math.random().toString(36).substring(2,5)}function _s(t){let e="";for(let s in t)t.hasOwnProperty(s)&&(e.length&&(e+="&"),e+=encodeURIComponent(s)+"="+encodeURIComponent(t[s]));return e}function ks(t){let e={},s=t.split("&");for(let n=0,o=s.length;n<o;n++){let r=s[n].split("=");e[decodeURIComponent(r[0])]=decodeURIComponent(r.slice(1).join("="))}return e}var Ue=class extends Error{constructor(e,s,n){super(e),this.description=s,this.context=n,this.type="TransportError"}},B=class extends y{constructor(e){super(),this.writable=!1,N(this,e),this.opts=e,this.query=e.query,this.socket=e.socket,this.supportsBinary=!e.forceBase64}onError(e,s,n){return super.emitReserved("error",new Ue(e,s,n)),this}open(){return this.readyState="opening",this.doOpen(),this}close(){return(this.readyState==="opening"||this.readyState==="open")&&(this.doClose(),this.onClose()),this}send(e){this.readyState==="open"&&this.write(e)}onOpen(){this.readyState="open",this.writable=!0,super.emitReserved("open")}onData(e){let s=fe(e,this.socket.binaryType);this.onPacket(s)}onPacket(e){super.emitReserved("packet",e)}onClose(e){this.readyState="closed",super.emitReserved("close",e)}pause(e){}createUri(e,s={}){return e+"://"+this._hostname()+this._port()+this.opts.path+this._query(s)}_hostname(){let e=this.opts.hostname;return e.indexOf(":")===-1?e:"["+e+"]"}_port(){return this.opts.port&&(this.opts.secure&&Number(this.opts.port)!==443||!this.opts.secure&&Number(this.opts.port)!==80)?":"+this.opts.port:""}_query(e){let s=_s(e);return s.length?"?"+s:""}};var me=class extends B{constructor(){super(...arguments),this._polling=!1}get name(){return"polling"}doOpen(){this._poll()}pause(e){this.readyState="pausing";let s=()=>{this.readyState="paused",e()};if(this._polling||!this.writable){let n=0;this._polling&&(n++,this.once("pollComplete",function(){--n||s()})),this.writable||(n++,this.once("drain",function(){--n||s()}))}else s()}_poll(){this._polling=!0,this.doPoll(),this.emitReserved("poll")}onData(e){let s=n=>{if(this.readyState==="opening"&&n.type==="open"&&this.onOpen(),n.type==="close")return this.onClose({description:"transport closed by the server"}),!1;this.onPacket(n)};bs(e,this.socket.binaryType).forEach(s),this.readyState!=="closed"&&(this._polling=!1,this.emitReserved("pollComplete"),this.readyState==="open"&&this._poll())}doClose(){this.readyState==="open"&&this.write([{type:"close"}])}write(e){this.writable=!1,gs(e,s=>{this.doWrite(s,()=>{this.writable=!0,this.emitReserved("drain")})})}uri(){let e=this.opts.secure?"https":"http",s=this.query||{};return this.opts.timestampRequests!==!1&&(s[this.opts.timestampParam]=Me()),!this.supportsBinary&&!s.sid&&(s.b64=1),this.createUri(e,s)}};var xs=!1;try{xs=typeof XMLHttpRequest<"u"&&"withCredentials"in new XMLHttpRequest}catch{}var As=xs;function ko(){}var mt=class extends me{constructor(e){if(super(e),typeof location<"u"){let s=location.protocol==="https:",n=location.port;n||(n=s?"443":"80"),this.xd=typeof location<"u"&&e.hostname!==location.hostname||n!==e.port}}doWrite(e,s){let n=this.request({method:"POST",data:e});n.on("success",s),n.on("error",(o,r)=>{this.onError("xhr post error",o,r)})}doPoll(){let e=this.request();e.on("data",this.onData.bind(this)),e.on("error",(s,n)=>{this.onError("xhr poll error",s,n)}),this.pollXhr=e}},I=class t extends y{constructor(e,s,n){super(),this.createRequest=e,N(this,n),this._opts=n,this._method=n.method||"GET",this._uri=s,this._data=n.data!==void 0?n.data:null,this._create()}_create(){var e;let s=qe(this._opts,"agent","pfx","key","passphrase","cert","ca","ciphers","rejectUnauthorized","autoUnref");s.xdomain=!!this._opts.xd;let n=this._xhr=this.createRequest(s);try{n.open(this._method,this._uri,!0);try{if(this._opts.extraHeaders){n.setDisableHeaderCheck&&n.setDisableHeaderCheck(!0);for(let o in this._opts.extraHeaders)this._opts.extraHeaders.hasOwnProperty(o)&&n.setRequestHeader(o,this._opts.extraHeaders[o])}}catch{}if(this._method==="POST")try{n.setRequestHeader("Content-type","text/plain;charset=UTF-8")}catch{}try{n.setRequestHeader("Accept","*/*")}catch{}(e=this._opts.cookieJar)===null||e===void 0||e.addCookies(n),"withCredentials"in n&&(n.withCredentials=this._opts.withCredentials),this._opts.requestTimeout&&(n.timeout=this._opts.requestTimeout),n.onreadystatechange=()=>{var o;n.readyState===3&&((o=this._opts.cookieJar)===null||o===void 0||o.parseCookies(n.getResponseHeader("set-cookie"))),n.readyState===4&&(n.status===200||n.status===1223?this._onLoad():this.setTimeoutFn(()=>{this._onError(typeof n.status=="number"?n.status:0)},0))},n.send(this._data)}catch(o){this.setTimeoutFn(()=>{this._onError(o)},0);return}typeof document<"u"&&(this._index=t.requestsCount++,t.requests[this._index]=this)}_onError(e){this.emitReserved("error",e,this._xhr),this._cleanup(!0)}_cleanup(e){if(!(typeof this._xhr>"u"||this._xhr===null)){if(this._xhr.onreadystatechange=ko,e)try{this._xhr.abort()}catch{}typeof document<"u"&&delete t.requests[this._index],this._xhr=null}}_onLoad(){let e=this._xhr.responseText;e!==null&&(this.emitReserved("data",e),this.emitReserved("success"),this._cleanup())}abort(){this._cleanup()}};I.requestsCount=0;I.requests={};if(typeof document<"u"){if(typeof attachEvent=="function")attachEvent("onunload",Ts);else if(typeof addEventListener=="function"){let t="onpagehide"in A?"pagehide":"unload";addEventListener(t,Ts,!1)}}function Ts(){for(let t in I.requests)I.requests.hasOwnProperty(t)&&I.requests[t].abort()}var xo=(function(){let t=Ss({xdomain:!1});return t&&t.responseType!==null})(),F=class extends mt{constructor(e){super(e);let s=e&&e.forceBase64;this.supportsBinary=xo&&!s}request(e={}){return Object.assign(e,{xd:this.xd},this.opts),new I(Ss,this.uri(),e)}};function Ss(t){let e=t.xdomain;try{if(typeof XMLHttpRequest<"u"&&(!e||As))return new XMLHttpRequest}catch{}if(!e)try{return new A[["Active"].concat("Object").join("X")]("Microsoft.XMLHTTP")}catch{}}var Es=typeof navigator<"u"&&typeof navigator.product=="string"&&navigator.product.toLowerCase()==="reactnative",bt=class extends B{get name(){return"websocket"}doOpen(){let e=this.uri(),s=this.opts.protocols,n=Es?{}:qe(this.opts,"agent","perMessageDeflate","pfx","key","passphrase","cert","ca","ciphers","rejectUnauthorized","localAddress","protocolVersion","origin","maxPayload","family","checkServerIdentity");this.opts.extraHeaders&&(n.headers=Object.assign({},this.opts.extraHeaders));try{this.ws=this.createSocket(e,s,n)}catch(o){return this.emitReserved("error",o)}this.ws.binaryType=this.socket.binaryType,this.addEventListeners()}addEventListeners(){this.ws.onopen=()=>{this.opts.autoUnref&&this.ws._socket.unref(),this.onOpen()},this.ws.onclose=e=>this.onClose({description:"websocket connection closed",context:e}),this.ws.onmessage=e=>this.onData(e.data),this.ws.onerror=e=>this.onError("websocket error",e)}write(e){this.writable=!1;for(let s=0;s<e.length;s++){let n=e[s],o=s===e.length-1;de(n,this.supportsBinary,r=>{try{this.doWrite(n,r)}catch{}o&&R(()=>{this.writable=!0,this.emitReserved("drain")},this.setTimeoutFn)})}}doClose(){typeof this.ws<"u"&&(this.ws.onerror=()=>{},this.ws.close(),this.ws=null)}uri(){let e=this.opts.secure?"wss":"ws",s=this.query||{};return this.opts.timestampRequests&&(s[this.opts.timestampParam]=Me()),this.supportsBinary||(s.b64=1),this.createUri(e,s)}},gt=A.WebSocket||A.MozWebSocket,D=class extends bt{createSocket(e,s,n){return Es?new gt(e,s,n):s?new gt(e,s):new gt(e)}doWrite(e,s){this.ws.send(s)}};var ee=class extends B{get name(){return"webtransport"}doOpen(){try{this._transport=new WebTransport(this.createUri("https"),this.opts.transportOptions[this.name])}catch(e){return this.emitReserved("error",e)}this._transport.closed.then(()=>{this.onClose()}).catch(e=>{this.onError("webtransport error",e)}),this._transport.ready.then(()=>{this._transport.createBidirectionalStream().then(e=>{let s=ws(Number.MAX_SAFE_INTEGER,this.socket.binaryType),n=e.readable.pipeThrough(s).getReader(),o=ys();o.readable.pipeTo(e.writable),this._writer=o.writable.getWriter();let r=()=>{n.read().then(({done:l,value:c})=>{l||(this.onPacket(c),r())}).catch(l=>{})};r();let a={type:"open"};this.query.sid&&(a.data=`{"sid":"${this.query.sid}"}`),this._writer.write(a).then(()=>this.onOpen())})})}write(e){this.writable=!1;for(let s=0;s<e.length;s++){let n=e[s],o=s===e.length-1;this._writer.write(n).then(()=>{o&&R(()=>{this.writable=!0,this.emitReserved("drain")},this.setTimeoutFn)})}}doClose(){var e;(e=this._transport)===null||e===void 0||e.close()}};var yt={websocket:D,webtransport:ee,polling:F};var Ao=/^(?:(?![^:@\/?#]+:[^:@\/]*@)(http|https|ws|wss):\/\/)?((?:(([^:@\/?#]*)(?::([^:@\/?#]*))?)?@)?((?:[a-f0-9]{0,4}:){2,7}[a-f0-9]{0,4}|[^:\/?#]*)(?::(\d*))?)(((\/(?:[^?#](?![^?#\/]*\.[^?#\/.]+(?:[?#]|$)))*\/?)?([^?#\/]*))(?:\?([^#]*))?(?:#(.*))?)/,To=["source","protocol","authority","userInfo","user","password","host","port","relative","path","directory","file","query","anchor"];function te(t){if(t.length>8e3)throw"URI too long";let e=t,s=t.indexOf("["),n=t.indexOf("]");s!=-1&&n!=-1&&(t=t.substring(0,s)+t.substring(s,n).replace(/:/g,";")+t.substring(n,t.length));let o=Ao.exec(t||""),r={},a=14;for(;a--;)r[To[a]]=o[a]||"";return s!=-1&&n!=-1&&(r.source=e,r.host=r.host.substring(1,r.host.length-1).replace(/;/g,":"),r.authority=r.authority.replace("[","").replace("]","").replace(/;/g,":"),r.ipv6uri=!0),r.pathNames=So(r,r.path),r.queryKey=Eo(r,r.query),r}function So(t,e){let s=/\/{2,9}/g,n=e.replace(s,"/").split("/");return(e.slice(0,1)=="/"||e.length===0)&&n.splice(0,1),e.slice(-1)=="/"&&n.splice(n.length-1,1),n}function Eo(t,e){let s={};return e.replace(/(?:^|&)([^&=]*)=?([^&]*)/g,function(n,o,r){o&&(s[o]=r)}),s}var wt=typeof addEventListener=="function"&&typeof removeEventListener=="function",He=[],Co=2147483647;wt&&addEventListener("offline",()=>{He.forEach(t=>t())},!1);var j=class t extends y{constructor(e,s={}){var n,o;if(super(),this.binaryType=$s,this.writeBuffer=[],this._prevBufferLen=0,this._upgrades=[],this._pingInterval=-1,this._pingTimeout=-1,this._maxPayload=-1,this._pingTimeoutTime=1/0,e&&typeof e=="object"&&(s=e,e=null),e){let r=te(e);s.hostname=r.host,s.secure=r.protocol==="https"||r.protocol==="wss",s.port=r.port,r.query&&(s.query=r.query)}else s.host&&(s.hostname=te(s.host).host);if(N(this,s),this.secure=s.secure!=null?s.secure:typeof location<"u"&&location.protocol==="https:",s.hostname&&!s.port&&(s.port=this.secure?"443":"80"),this.hostname=s.hostname||(typeof location<"u"?location.hostname:"localhost"),this.port=s.port||(typeof location<"u"&&location.port?location.port:this.secure?"443":"80"),s.transportImplementations&&s.transports)throw new Error("specifying both 'transportImplementations' and 'transports' options is not supported");s.transportImplementations||!((n=s.transports)===null||n===void 0)&&n.length&&typeof s.transports[0]=="function"?(this.transports=[],this._transportsByName=Object.create(null),((o=s.transportImplementations)!==null&&o!==void 0?o:s.transports).forEach(r=>{let a=r.prototype.name;this.transports.push(a),this._transportsByName[a]=r})):(this.transports=s.transports?[...s.transports]:["polling","websocket","webtransport"],this._transportsByName=yt),this.opts=Object.assign({path:"/engine.io",agent:!1,withCredentials:!1,upgrade:!0,timestampParam:"t",rememberUpgrade:!1,addTrailingSlash:!0,rejectUnauthorized:!0,perMessageDeflate:{threshold:1024},transportOptions:{},closeOnBeforeunload:!1},s),this.opts.path=this.opts.path.replace(/\/$/,"")+(this.opts.addTrailingSlash?"/":""),typeof this.opts.query=="string"&&(this.opts.query=ks(this.opts.query)),wt&&(this.opts.closeOnBeforeunload&&(this._beforeunloadEventListener=()=>{this.transport&&(this.transport.removeAllListeners(),this.transport.close())},addEventListener("beforeunload",this._beforeunloadEventListener,!1)),this.hostname!=="localhost"&&(this._offlineEventListener=()=>{this._onClose("transport close",{description:"network connection lost"})},He.push(this._offlineEventListener))),this.opts.withCredentials&&(this._cookieJar=void 0),this._open()}createTransport(e){let s=Object.assign({},this.opts.query);s.EIO=ft,s.transport=e,this.id&&(s.sid=this.id);let n=Object.assign({},this.opts,{query:s,socket:this,hostname:this.hostname,secure:this.secure,port:this.port},this.opts.transportOptions[e]);return new this._transportsByName[e](n)}_open(){if(this.transports.length===0){this.setTimeoutFn(()=>{this.emitReserved("error","No transports available")},0);return}let e=this.opts.rememberUpgrade&&t.priorWebsocketSuccess&&this.transports.indexOf("websocket")!==-1?"websocket":this.transports[0];this.readyState="opening";let s=this.createTransport(e);s.open(),this.setTransport(s)}setTransport(e){this.transport&&this.transport.removeAllListeners(),this.transport=e,e.on("drain",this._onDrain.bind(this)).on("packet",this._onPacket.bind(this)).on("error",this._onError.bind(this)).on("close",s=>this._onClose("transport close",s))}_probe(e){let s=this.createTransport(e),n=!1;t.priorWebsocketSuccess=!1;let o=()=>{n||(s.send([{type:"ping",data:"probe"}]),s.once("packet",d=>{if(!n)if(d.type==="pong"&&d.data==="probe"){if(this.upgrading=!0,this.emitReserved("upgrading",s),!s)return;t.priorWebsocketSuccess=s.name==="websocket",this.transport.pause(()=>{n||this.readyState!=="closed"&&(p(),this.setTransport(s),s.send([{type:"upgrade"}]),this.upgrading=!1,this.emitReserved("upgrade",s),s=null,this.flush())})}else{let f=new Error("probe error");f.transport=s.name,r(),this.emitReserved("upgradeError",f)}}))};function r(){n||(n=!0,p(),s.close(),s=null)}let a=d=>{let f=new Error("probe error: "+d);f.transport=s.name,r(),this.emitReserved("upgradeError",f)};function l(){a("transport closed")}function c(){a("socket closed")}function h(d){s&&d.name!==s.name&&r()}let p=()=>{s.removeListener("open",o),s.removeListener("error",a),s.removeListener("close",l),this.off("close",c),this.off("upgrading",h)};s.once("open",o),s.once("error",a),s.once("close",l),this.once("close",c),this.once("upgrading",h),this._upgrades.indexOf("webtransport")!==-1&&e!=="webtransport"?this.setTimeoutFn(()=>{n||s.open()},200):s.open()}onOpen(){if(this.readyState==="closing"&&this.writeBuffer.length===0)return this._doClose();if(this.readyState="open",t.priorWebsocketSuccess=this.transport.name==="websocket",this.emitReserved("open"),this.flush(),this.readyState==="open"&&this.opts.upgrade)for(let e=0;e<this._upgrades.length;e++)this._probe(this._upgrades[e])}_onPacket(e){if(this.readyState==="opening"||this.readyState==="open"||this.readyState==="closing")switch(this.emitReserved("packet",e),this.emitReserved("heartbeat"),e.type){case"open":this.onHandshake(JSON.parse(e.data));break;case"ping":this._sendPacket("pong"),this.emitReserved("ping"),this.emitReserved("pong"),this._resetPingTimeout();break;case"error":let s=new Error("server error");s.code=e.data,this._onError(s);break;case"message":this.emitReserved("data",e.data),this.emitReserved("message",e.data);break}}onHandshake(e){this.emitReserved("handshake",e),this.id=e.sid,this.transport.query.sid=e.sid,this._upgrades=this._filterUpgrades(e.upgrades),this._pingInterval=e.pingInterval,this._pingTimeout=e.pingTimeout,this._maxPayload=e.maxPayload,this.onOpen(),this.readyState!=="closed"&&this._resetPingTimeout()}_resetPingTimeout(){this.clearTimeoutFn(this._pingTimeoutTimer);let e=Math.min(this._pingInterval+this._pingTimeout,Co);this._pingTimeoutTime=Date.now()+e,this._pingTimeoutTimer=this.setTimeoutFn(()=>{this._onClose("ping timeout")},e),this.opts.autoUnref&&this._pingTimeoutTimer.unref()}_onDrain(){this.writeBuffer.splice(0,this._prevBufferLen),this._prevBufferLen=0,this.writeBuffer.length===0?this.emitReserved("drain"):this.flush()}flush(){if(this.readyState!=="closed"&&this.transport.writable&&!this.upgrading&&this.writeBuffer.length){let e=this._getWritablePackets();this.transport.send(e),this._prevBufferLen=e.length,this.emitReserved("flush")}}_getWritablePackets(){if(!(this._maxPayload&&this.transport.name==="polling"&&this.writeBuffer.length>1))return this.writeBuffer;let s=1;for(let n=0;n<this.writeBuffer.length;n++){let o=this.writeBuffer[n].data;if(o&&(s+=vs(o)),n>0&&s>this._maxPayload)return this.writeBuffer.slice(0,n);s+=2}return this.writeBuffer}_hasPingExpired(){if(!this._pingTimeoutTime)return!0;let e=Date.now()>this._pingTimeoutTime;return e&&(this._pingTimeoutTime=0,R(()=>{this._onClose("ping timeout")},this.setTimeoutFn)),e}write(e,s,n){return this._sendPacket("message",e,s,n),this}send(e,s,n){return this._sendPacket("message",e,s,n),this}_sendPacket(e,s,n,o){if(typeof s=="function"&&(o=s,s=void 0),typeof n=="function"&&(o=n,n={}),this.readyState==="closing"||this.readyState==="closed")return;n=n||{},n.compress=n.compress!==!1;let r={type:e,data:s,options:n};this.emitReserved("packetCreate",r),this.writeBuffer.push(r),o&&this.once("flush",o),this.flush()}close(){let e=()=>{this.off("upgrade",e),this.off("upgradeError",e),this._doClose()},s=()=>{this.once("upgrade",e),this.once("upgradeError",e)};if(this.readyState==="opening"||this.readyState==="open"){let n=this.readyState==="opening";this.readyState="closing",this.writeBuffer.length?this.once("drain",()=>{this.upgrading?s():this._doClose()}):this.upgrading?s():n||this._doClose()}return this}_doClose(){this._onClose("forced close")}_onError(e){if(t.priorWebsocketSuccess=!1,this.readyState==="closing")return this._doClose();if(this.opts.tryAllTransports&&this.transports.length>1&&this.readyState==="opening")return this.transports.shift(),this._open();this.emitReserved("error",e),this._onClose("transport error",e)}_onClose(e,s){if(this.readyState==="opening"||this.readyState==="open"||this.readyState==="closing"){if(this.clearTimeoutFn(this._pingTimeoutTimer),this.transport.removeAllListeners("close"),this.transport.close(),this.transport.removeAllListeners(),wt&&(this._beforeunloadEventListener&&removeEventListener("beforeunload",this._beforeunloadEventListener,!1),this._offlineEventListener)){let n=He.indexOf(this._offlineEventListener);n!==-1&&He.splice(n,1)}this.readyState="closed",this.id=null,this.emitReserved("close",e,s),this.writeBuffer=[],this._prevBufferLen=0}}_filterUpgrades(e){let s=[];for(let n=0;n<e.length;n++)~this.transports.indexOf(e[n])&&s.push(e[n]);return s}};j.protocol=ft;var $a=j.protocol;function Cs(t,e="",s){let n=t;s=s||typeof location<"u"&&location,t==null&&(t=s.protocol+"//"+s.host),typeof t=="string"&&(t.charAt(0)==="/"&&(t.charAt(1)==="/"?t=s.protocol+t:t=s.host+t),/^(https?|wss?):\/\//.test(t)||(typeof s<"u"?t=s.protocol+"//"+t:t="https://"+t),n=te(t)),n.port||(/^(http|ws)$/.test(n.protocol)?n.port="80":/^(http|ws)s$/.test(n.protocol)&&(n.port="443")),n.path=n.path||"/";let r=n.host.indexOf(":")!==-1?"["+n.host+"]":n.host;return n.id=n.protocol+"://"+r+":"+n.port+e,n.href=n.protocol+"://"+r+(s&&s.port===n.port?"":":"+n.port),n}var xt={};go(xt,{Decoder:()=>_t,Encoder:()=>vt,PacketType:()=>m,isPacketValid:()=>qo,protocol:()=>Ps});var m;(function(t){t[t.CONNECT=0]="CONNECT",t[t.DISCONNECT=1]="DISCONNECT",t[t.EVENT=2]="EVENT",t[t.ACK=3]="ACK",t[t.CONNECT_ERROR=4]="CONNECT_ERROR",t[t.BINARY_EVENT=5]="BINARY_EVENT",t[t.BINARY_ACK=6]="BINARY_ACK"})(m||(m={}));var Ro=typeof ArrayBuffer=="function",No=t=>typeof ArrayBuffer.isView=="function"?ArrayBuffer.isView(t):t.buffer instanceof ArrayBuffer,Os=Object.prototype.toString,Bo=typeof Blob=="function"||typeof Blob<"u"&&Os.call(Blob)==="[object BlobConstructor]",Po=typeof File=="function"||typeof File<"u"&&Os.call(File)==="[object FileConstructor]";function be(t){return Ro&&(t instanceof ArrayBuffer||No(t))||Bo&&t instanceof Blob||Po&&t instanceof File}function ge(t,e){if(!t||typeof t!="object")return!1;if(Array.isArray(t)){for(let s=0,n=t.length;s<n;s++)if(ge(t[s]))return!0;return!1}if(be(t))return!0;if(t.toJSON&&typeof t.toJSON=="function"&&!e)return ge(t.toJSON(),!0);for(let s in t)if(Object.prototype.hasOwnProperty.call(t,s)&&ge(t[s]))return!0;return!1}function Rs(t){let e=[],s=t.data,n=t;return n.data=je(s,e),n.attachments=e.length,{packet:n,buffers:e}}function je(t,e,s){if(!t)return t;if(be(t)){let n={_placeholder:!0,num:e.length};return e.push(t),n}else if(Array.isArray(t)){let n=new Array(t.length);for(let o=0;o<t.length;o++)n[o]=je(t[o],e);return n}else if(typeof t=="object"&&!(t instanceof Date)){if(t.toJSON&&typeof t.toJSON=="function"&&!s)return je(t.toJSON(),e,!0);let n={};for(let o in t)Object.prototype.hasOwnProperty.call(t,o)&&(n[o]=je(t[o],e));return n}return t}function Ns(t,e,s){return t.data=$t(t.data,e,0,s),delete t.attachments,t}function $t(t,e,s,n){if(!t)return t;if(s>n)throw new Error("Maximum nesting depth exceeded");if(t&&t._placeholder===!0){if(Number.isInteger(t.num)&&t.num>=0&&t.num<e.length)return e[t.num];throw new Error("illegal attachments")}else if(Array.isArray(t))for(let o=0;o<t.length;o++)t[o]=$t(t[o],e,s+1,n);else if(typeof t=="object")for(let o in t)Object.prototype.hasOwnProperty.call(t,o)&&(t[o]=$t(t[o],e,s+1,n));return t}var Ve=100,Lo=100,Bs=["connect","connect_error","disconnect","disconnecting","newListener","removeListener"],Ps=5;var vt=class{constructor(e){this.replacer=e}encode(e){return(e.type===m.EVENT||e.type===m.ACK)&&ge(e)?this.encodeAsBinary({type:e.type===m.EVENT?m.BINARY_EVENT:m.BINARY_ACK,nsp:e.nsp,data:e.data,id:e.id}):[this.encodeAsString(e)]}encodeAsString(e){let s=""+e.type;return(e.type===m.BINARY_EVENT||e.type===m.BINARY_ACK)&&(s+=e.attachments+"-"),e.nsp&&e.nsp!=="/"&&(s+=e.nsp+","),e.id!=null&&(s+=e.id),e.data!=null&&(s+=JSON.stringify(e.data,this.replacer)),s}encodeAsBinary(e){let s=Rs(e),n=this.encodeAsString(s.packet),o=s.buffers;return o.unshift(n),o}},_t=class t extends y{constructor(e){super(),this.reconstructor=null,this.opts=Object.assign({reviver:void 0,maxAttachments:10,maxPayloadElements:Ve,maxBinaryDepth:Lo},typeof e=="function"?{reviver:e}:e)}add(e){let s;if(typeof e=="string"){if(this.reconstructor)throw new Error("got plaintext data when reconstructing a packet");s=this.decodeString(e);let n=s.type===m.BINARY_EVENT;n||s.type===m.BINARY_ACK?(s.type=n?m.EVENT:m.ACK,this.reconstructor=new kt(s,this.opts)):super.emitReserved("decoded",s)}else if(be(e)||e.base64)if(this.reconstructor)s=this.reconstructor.takeBinaryData(e),s&&(this.reconstructor=null,super.emitReserved("decoded",s));else throw new Error("got binary data when not reconstructing a packet");else throw new Error("Unknown type: "+e)}decodeString(e){let s=0,n={type:Number(e.charAt(0))};if(m[n.type]===void 0)throw new Error("unknown packet type "+n.type);if(n.type===m.BINARY_EVENT||n.type===m.BINARY_ACK){let r=s+1;for(;e.charAt(++s)!=="-"&&s!=e.length;);let a=e.substring(r,s);if(a!=Number(a)||e.charAt(s)!=="-")throw new Error("Illegal attachments");let l=Number(a);if(!Ls(l)||l<1)throw new Error("Illegal attachments");if(l>this.opts.maxAttachments)throw new Error("too many attachments");n.attachments=l}if(e.charAt(s+1)==="/"){let r=s+1;for(;++s&&!(e.charAt(s)===","||s===e.length););n.nsp=e.substring(r,s)}else n.nsp="/";let o=e.charAt(s+1);if(o!==""&&Number(o)==o){let r=s+1;for(;++s;){let a=e.charAt(s);if(a==null||Number(a)!=a){--s;break}if(s===e.length)break}n.id=Number(e.substring(r,s+1))}if(++s<e.length&&(n.data=this.tryParse(e.substring(s))),!t.isPayloadValid(n.type,n.data,this.opts.maxPayloadElements))throw new Error("invalid payload");return n}tryParse(e){try{return JSON.parse(e,this.opts.reviver)}catch{return}}static isPayloadValid(e,s,n=Ve){switch(e){case m.CONNECT:return s===void 0||We(s);case m.DISCONNECT:return s===void 0;case m.CONNECT_ERROR:return typeof s=="string"||We(s);case m.EVENT:case m.BINARY_EVENT:return Array.isArray(s)&&(typeof s[0]=="number"||typeof s[0]=="string"&&Bs.indexOf(s[0])===-1)&&s.length<=n;case m.ACK:case m.BINARY_ACK:return Array.isArray(s)&&s.length<=n}}destroy(){this.reconstructor&&(this.reconstructor.finishedReconstruction(),this.reconstructor=null)}},kt=class{constructor(e,s){this.buffers=[],this.reconPack=e,this.opts=s}takeBinaryData(e){if(this.buffers.push(e),this.buffers.length===this.reconPack.attachments){let s=Ns(this.reconPack,this.buffers,this.opts.maxBinaryDepth);return this.finishedReconstruction(),s}return null}finishedReconstruction(){this.reconPack=null,this.buffers=[]}};function Io(t){return typeof t=="string"}var Ls=Number.isInteger||function(t){return typeof t=="number"&&isFinite(t)&&Math.floor(t)===t};function Fo(t){return t===void 0||Ls(t)}function We(t){return Object.prototype.toString.call(t)==="[object Object]"}function Do(t,e){switch(t){case m.CONNECT:return e===void 0||We(e);case m.DISCONNECT:return e===void 0;case m.EVENT:return Array.isArray(e)&&(typeof e[0]=="number"||typeof e[0]=="string"&&Bs.indexOf(e[0])===-1)&&e.length<=Ve;case m.ACK:return Array.isArray(e)&&e.length<=Ve;case m.CONNECT_ERROR:return typeof e=="string"||We(e);default:return!1}}function qo(t){return Io(t.nsp)&&Fo(t.id)&&Do(t.type,t.data)}function S(t,e,s){return t.on(e,s),function(){t.off(e,s)}}var Mo=Object.freeze({connect:1,connect_error:1,disconnect:1,disconnecting:1,newListener:1,removeListener:1}),se=class extends y{constructor(e,s,n){super(),this.connected=!1,this.recovered=!1,this.receiveBuffer=[],this.sendBuffer=[],this._queue=[],this._queueSeq=0,this.ids=0,this.acks={},this.flags={},this.io=e,this.nsp=s,n&&n.auth&&(this.auth=n.auth),this._opts=Object.assign({},n),this.io._autoConnect&&this.open()}get disconnected(){return!this.connected}subEvents(){if(this.subs)return;let e=this.io;this.subs=[S(e,"open",this.onopen.bind(this)),S(e,"packet",this.onpacket.bind(this)),S(e,"error",this.onerror.bind(this)),S(e,"close",this.onclose.bind(this))]}get active(){return!!this.subs}connect(){return this.connected?this:(this.subEvents(),this.io._reconnecting||this.io.open(),this.io._readyState==="open"&&this.onopen(),this)}open(){return this.connect()}send(...e){return e.unshift("message"),this.emit.apply(this,e),this}emit(e,...s){var n,o,r;if(Mo.hasOwnProperty(e))throw new Error('"'+e.toString()+'" is a reserved event name');if(s.unshift(e),this._opts.retries&&!this.flags.fromQueue&&!this.flags.volatile)return this._addToQueue(s),this;let a={type:m.EVENT,data:s};if(a.options={},a.options.compress=this.flags.compress!==!1,typeof s[s.length-1]=="function"){let p=this.ids++,d=s.pop();this._registerAckCallback(p,d),a.id=p}let l=(o=(n=this.io.engine)===null||n===void 0?void 0:n.transport)===null||o===void 0?void 0:o.writable,c=this.connected&&!(!((r=this.io.engine)===null||r===void 0)&&r._hasPingExpired());return this.flags.volatile&&!l||(c?(this.notifyOutgoingListeners(a),this.packet(a)):this.sendBuffer.push(a)),this.flags={},this}_registerAckCallback(e,s){var n;let o=(n=this.flags.timeout)!==null&&n!==void 0?n:this._opts.ackTimeout;if(o===void 0){this.acks[e]=s;return}let r=this.io.setTimeoutFn(()=>{delete this.acks[e];for(let l=0;l<this.sendBuffer.length;l++)this.sendBuffer[l].id===e&&this.sendBuffer.splice(l,1);s.call(this,new Error("operation has timed out"))},o),a=(...l)=>{this.io.clearTimeoutFn(r),s.apply(this,l)};a.withError=!0,this.acks[e]=a}emitWithAck(e,...s){return new Promise((n,o)=>{let r=(a,l)=>a?o(a):n(l);r.withError=!0,s.push(r),this.emit(e,...s)})}_addToQueue(e){let s;typeof e[e.length-1]=="function"&&(s=e.pop());let n={id:this._queueSeq++,tryCount:0,pending:!1,args:e,flags:Object.assign({fromQueue:!0},this.flags)};e.push((o,...r)=>(this._queue[0],o!==null?n.tryCount>this._opts.retries&&(this._queue.shift(),s&&s(o)):(this._queue.shift(),s&&s(null,...r)),n.pending=!1,this._drainQueue())),this._queue.push(n),this._drainQueue()}_drainQueue(e=!1){if(!this.connected||this._queue.length===0)return;let s=this._queue[0];s.pending&&!e||(s.pending=!0,s.tryCount++,this.flags=s.flags,this.emit.apply(this,s.args))}packet(e){e.nsp=this.nsp,this.io._packet(e)}onopen(){typeof this.auth=="function"?this.auth(e=>{this._sendConnectPacket(e)}):this._sendConnectPacket(this.auth)}_sendConnectPacket(e){this.packet({type:m.CONNECT,data:this._pid?Object.assign({pid:this._pid,offset:this._lastOffset},e):e})}onerror(e){this.connected||this.emitReserved("connect_error",e)}onclose(e,s){this.connected=!1,delete this.id,this.emitReserved("disconnect",e,s),this._clearAcks()}_clearAcks(){Object.keys(this.acks).forEach(e=>{if(!this.sendBuffer.some(n=>String(n.id)===e)){let n=this.acks[e];delete this.acks[e],n.withError&&n.call(this,new Error("socket has been disconnected"))}})}onpacket(e){if(e.nsp===this.nsp)switch(e.type){case m.CONNECT:e.data&&e.data.sid?this.onconnect(e.data.sid,e.data.pid):this.emitReserved("connect_error",new Error("It seems you are trying to reach a Socket.IO server in v2.x with a v3.x client, but they are not compatible (more information here: https://socket.io/docs/v3/migrating-from-2-x-to-3-0/)"));break;case m.EVENT:case m.BINARY_EVENT:this.onevent(e);break;case m.ACK:case m.BINARY_ACK:this.onack(e);break;case m.DISCONNECT:this.ondisconnect();break;case m.CONNECT_ERROR:this.destroy();let n=new Error(e.data.message);n.data=e.data.data,this.emitReserved("connect_error",n);break}}onevent(e){let s=e.data||[];e.id!=null&&s.push(this.ack(e.id)),this.connected?this.emitEvent(s):this.receiveBuffer.push(Object.freeze(s))}emitEvent(e){if(this._anyListeners&&this._anyListeners.length){let s=this._anyListeners.slice();for(let n of s)n.apply(this,e)}super.emit.apply(this,e),this._pid&&e.length&&typeof e[e.length-1]=="string"&&(this._lastOffset=e[e.length-1])}ack(e){let s=this,n=!1;return function(...o){n||(n=!0,s.packet({type:m.ACK,id:e,data:o}))}}onack(e){let s=this.acks[e.id];typeof s=="function"&&(delete this.acks[e.id],s.withError&&e.data.unshift(null),s.apply(this,e.data))}onconnect(e,s){this.id=e,this.recovered=s&&this._pid===s,this._pid=s,this.connected=!0,this.emitBuffered(),this._drainQueue(!0),this.emitReserved("connect")}emitBuffered(){this.receiveBuffer.forEach(e=>this.emitEvent(e)),this.receiveBuffer=[],this.sendBuffer.forEach(e=>{this.notifyOutgoingListeners(e),this.packet(e)}),this.sendBuffer=[]}ondisconnect(){this.destroy(),this.onclose("io server disconnect")}destroy(){this.subs&&(this.subs.forEach(e=>e()),this.subs=void 0),this.io._destroy(this)}disconnect(){return this.connected&&this.packet({type:m.DISCONNECT}),this.destroy(),this.connected&&this.onclose("io client disconnect"),this}close(){return this.disconnect()}compress(e){return this.flags.compress=e,this}get volatile(){return this.flags.volatile=!0,this}timeout(e){return this.flags.timeout=e,this}onAny(e){return this._anyListeners=this._anyListeners||[],this._anyListeners.push(e),this}prependAny(e){return this._anyListeners=this._anyListeners||[],this._anyListeners.unshift(e),this}offAny(e){if(!this._anyListeners)return this;if(e){let s=this._anyListeners;for(let n=0;n<s.length;n++)if(e===s[n])return s.splice(n,1),this}else this._anyListeners=[];return this}listenersAny(){return this._anyListeners||[]}onAnyOutgoing(e){return this._anyOutgoingListeners=this._anyOutgoingListeners||[],this._anyOutgoingListeners.push(e),this}prependAnyOutgoing(e){return this._anyOutgoingListeners=this._anyOutgoingListeners||[],this._anyOutgoingListeners.unshift(e),this}offAnyOutgoing(e){if(!this._anyOutgoingListeners)return this;if(e){let s=this._anyOutgoingListeners;for(let n=0;n<s.length;n++)if(e===s[n])return s.splice(n,1),this}else this._anyOutgoingListeners=[];return this}listenersAnyOutgoing(){return this._anyOutgoingListeners||[]}notifyOutgoingListeners(e){if(this._anyOutgoingListeners&&this._anyOutgoingListeners.length){let s=this._anyOutgoingListeners.slice();for(let n of s)n.apply(this,e.data)}}};function V(t){t=t||{},this.ms=t.min||100,this.max=t.max||1e4,this.factor=t.factor||2,this.jitter=t.jitter>0&&t.jitter<=1?t.jitter:0,this.attempts=0}V.prototype.duration=function(){var t=this.ms*Math.pow(this.factor,this.attempts++);if(this.jitter){var e=Math.random(),s=Math.floor(e*this.jitter*t);t=(Math.floor(e*10)&1)==0?t-s:t+s}return Math.min(t,this.max)|0};V.prototype.reset=function(){this.attempts=0};V.prototype.setMin=function(t){this.ms=t};V.prototype.setMax=function(t){this.max=t};V.prototype.setJitter=function(t){this.jitter=t};var ne=class extends y{constructor(e,s){var n;super(),this.nsps={},this.subs=[],e&&typeof e=="object"&&(s=e,e=void 0),s=s||{},s.path=s.path||"/socket.io",this.opts=s,N(this,s),this.reconnection(s.reconnection!==!1),this.reconnectionAttempts(s.reconnectionAttempts||1/0),this.reconnectionDelay(s.reconnectionDelay||1e3),this.reconnectionDelayMax(s.reconnectionDelayMax||5e3),this.randomizationFactor((n=s.randomizationFactor)!==null&&n!==void 0?n:.5),this.backoff=new V({min:this.reconnectionDelay(),max:this.reconnectionDelayMax(),jitter:this.randomizationFactor()}),this.timeout(s.timeout==null?2e4:s.timeout),this._readyState="closed",this.uri=e;let o=s.parser||xt;this.encoder=new o.Encoder,this.decoder=new o.Decoder,this._autoConnect=s.autoConnect!==!1,this._autoConnect&&this.open()}reconnection(e){return arguments.length?(this._reconnection=!!e,e||(this.skipReconnect=!0),this):this._reconnection}reconnectionAttempts(e){return e===void 0?this._reconnectionAttempts:(this._reconnectionAttempts=e,this)}reconnectionDelay(e){var s;return e===void 0?this._reconnectionDelay:(this._reconnectionDelay=e,(s=this.backoff)===null||s===void 0||s.setMin(e),this)}randomizationFactor(e){var s;return e===void 0?this._randomizationFactor:(this._randomizationFactor=e,(s=this.backoff)===null||s===void 0||s.setJitter(e),this)}reconnectionDelayMax(e){var s;return e===void 0?this._reconnectionDelayMax:(this._reconnectionDelayMax=e,(s=this.backoff)===null||s===void 0||s.setMax(e),this)}timeout(e){return arguments.length?(this._timeout=e,this):this._timeout}maybeReconnectOnOpen(){!this._reconnecting&&this._reconnection&&this.backoff.attempts===0&&this.reconnect()}open(e){if(~this._readyState.indexOf("open"))return this;this.engine=new j(this.uri,this.opts);let s=this.engine,n=this;this._readyState="opening",this.skipReconnect=!1;let o=S(s,"open",function(){n.onopen(),e&&e()}),r=l=>{this.cleanup(),this._readyState="closed",this.emitReserved("error",l),e?e(l):this.maybeReconnectOnOpen()},a=S(s,"error",r);if(this._timeout!==!1){let l=this._timeout,c=this.setTimeoutFn(()=>{o(),r(new Error("timeout")),s.close()},l);this.opts.autoUnref&&c.unref(),this.subs.push(()=>{this.clearTimeoutFn(c)})}return this.subs.push(o),this.subs.push(a),this}connect(e){return this.open(e)}onopen(){this.cleanup(),this._readyState="open",this.emitReserved("open");let e=this.engine;this.subs.push(S(e,"ping",this.onping.bind(this)),S(e,"data",this.ondata.bind(this)),S(e,"error",this.onerror.bind(this)),S(e,"close",this.onclose.bind(this)),S(this.decoder,"decoded",this.ondecoded.bind(this)))}onping(){this.emitReserved("ping")}ondata(e){try{this.decoder.add(e)}catch(s){this.onclose("parse error",s)}}ondecoded(e){R(()=>{this.emitReserved("packet",e)},this.setTimeoutFn)}onerror(e){this.emitReserved("error",e)}socket(e,s){let n=this.nsps[e];return n?this._autoConnect&&!n.active&&n.connect():(n=new se(this,e,s),this.nsps[e]=n),n}_destroy(e){let s=Object.keys(this.nsps);for(let n of s)if(this.nsps[n].active)return;this._close()}_packet(e){let s=this.encoder.encode(e);for(let n=0;n<s.length;n++)this.engine.write(s[n],e.options)}cleanup(){this.subs.forEach(e=>e()),this.subs.length=0,this.decoder.destroy()}_close(){this.skipReconnect=!0,this._reconnecting=!1,this.onclose("forced close")}disconnect(){return this._close()}onclose(e,s){var n;this.cleanup(),(n=this.engine)===null||n===void 0||n.close(),this.backoff.reset(),this._readyState="closed",this.emitReserved("close",e,s),this._reconnection&&!this.skipReconnect&&this.reconnect()}reconnect(){if(this._reconnecting||this.skipReconnect)return this;let e=this;if(this.backoff.attempts>=this._reconnectionAttempts)this.backoff.reset(),this.emitReserved("reconnect_failed"),this._reconnecting=!1;else{let s=this.backoff.duration();this._reconnecting=!0;let n=this.setTimeoutFn(()=>{e.skipReconnect||(this.emitReserved("reconnect_attempt",e.backoff.attempts),!e.skipReconnect&&e.open(o=>{o?(e._reconnecting=!1,e.reconnect(),this.emitReserved("reconnect_error",o)):e.onreconnect()}))},s);this.opts.autoUnref&&n.unref(),this.subs.push(()=>{this.clearTimeoutFn(n)})}}onreconnect(){let e=this.backoff.attempts;this._reconnecting=!1,this.backoff.reset(),this.emitReserved("reconnect",e)}};var ye={};function we(t,e){typeof t=="object"&&(e=t,t=void 0),e=e||{};let s=Cs(t,e.path||"/socket.io"),n=s.source,o=s.id,r=s.path,a=ye[o]&&r in ye[o].nsps,l=e.forceNew||e["force new connection"]||e.multiplex===!1||a,c;return l?c=new ne(n,e):(ye[o]||(ye[o]=new ne(n,e)),c=ye[o]),s.query&&!e.query&&(e.query=s.queryKey),c.socket(s.path,e)}Object.assign(we,{Manager:ne,Socket:se,io:we,connect:we});function Is(t,e){return e.reduce((s,n)=>{let o=n.path.split("/").map(r=>r.replaceAll("~1","/").replaceAll("~0","~"));return Fs(s,o.slice(1),n)},t)}function Fs(t,[e,...s],n){if(e===void 0)return n.value;if(Array.isArray(t)&&e==="-")return[...t,n.value];let o=Array.isArray(t)?[...t]:{...t};return n.op==="remove"&&!s.length?delete o[e]:o[e]=Fs(t[e],s,n),o}var Ds=1e3,Uo=2500,Ho=6e3,jo=3e3,Vo=16e3,Ke=class{constructor(e,s){this.views={},this.refusal="",this.onChange=s,this.synced=!1,this.numbers={},this.unanswered=new Map,this.clock={ms:0,at:0},this.waitingSince=null,this.socket=we({auth:e,transports:["websocket","polling"],tryAllTransports:!0,reconnectionDelay:500,reconnectionDelayMax:3e3,timeout:8e3}),this.socket.on("news",({views:n,answers:o})=>{for(let r of n)this.receiveView(r);for(let r of o)this.receiveAnswer(r);s()}),this.socket.on("connect",()=>{this.refusal="",this.waitingSince=null}),this.socket.on("disconnect",n=>{this.synced=!1,n==="io server disconnect"&&this.socket.connect(),s()}),this.socket.on("connect_error",n=>{this.socket.active||(this.refusal=n.message),n.data?.retry&&setTimeout(()=>this.socket.connect(),jo*(.5+Math.random())),s()}),document.addEventListener("visibilitychange",()=>document.hidden||this.resync()),addEventListener("offline",()=>this.resync()),addEventListener("online",()=>this.resync()),setInterval(()=>this.chase(),Ds/2)}get online(){return this.synced&&this.silence()<Uo}now(){return this.clock.ms+(performance.now()-this.clock.at)*(this.views.class?.clock_rate??0)}send(e){let s=crypto.getRandomValues(new Uint32Array(3)).join("-"),n=(r,a)=>Promise.resolve({id:s,ok:!1,code:r,message:`${a} That was not sent.`});if(!this.online)return n("offline","You are offline.");if(JSON.stringify(e).length>Vo)return n("too_large","It is too long.");let o={id:s,hand:this.views.class.hand?.number??0,ms:Math.round(this.now()),...e};return this.socket.emit("command",o),this.waitingSince??=performance.now(),new Promise(r=>this.unanswered.set(s,{message:o,sentAt:performance.now(),resolve:r}))}resync(){this.socket.connected?(this.waitingSince??=performance.now(),this.socket.emit("resync")):this.socket.active&&this.reconnect()}silence(){return this.waitingSince===null?0:performance.now()-this.waitingSince}reconnect(){this.waitingSince=null,this.socket.disconnect().connect()}chase(){if(this.socket.connected){if(this.silence()>Ho)return this.reconnect();for(let e of this.unanswered.values())performance.now()-e.sentAt<Ds||(e.sentAt=performance.now(),this.waitingSince??=e.sentAt,this.socket.emit("command",e.message));this.online||this.onChange()}}receiveView({name:e,n:s,ms:n,whole:o,patch:r}){if(!o&&s!==this.numbers[e]+1)return this.resync();if(o?.phase==="closed"&&this.views.me&&this.views.class?.phase==="ended"){this.synced=!1,this.waitingSince=null;return}this.views[e]=o??Is(this.views[e],r),this.numbers[e]=s,this.clock={ms:n,at:performance.now()},o&&e==="class"&&(this.synced=!0,this.waitingSince=null)}receiveAnswer(e){this.waitingSince=null,this.unanswered.get(e.id)?.resolve(e),this.unanswered.delete(e.id)}};var Rt=globalThis,qs=t=>t,Je=Rt.trustedTypes,Ms=Je?Je.createPolicy("lit-html",{createHTML:t=>t}):void 0,Ks="$lit$",q=`lit$${Math.random().toFixed(9).slice(2)}$`,Js="?"+q,Wo=`<${Js}>`,J=document,ve=()=>J.createComment(""),_e=t=>t===null||typeof t!="object"&&typeof t!="function",Nt=Array.isArray,Ko=t=>Nt(t)||typeof t?.[Symbol.iterator]=="function",At=`[ 	
\f\r]`,$e=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Us=/-->/g,Hs=/>/g,W=RegExp(`>|${At}(?:([^\\s"'>=/]+)(${At}*=${At}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),js=/'/g,Vs=/"/g,Ys=/^(?:script|style|textarea|title)$/i,Bt=t=>(e,...s)=>({_$litType$:t,strings:e,values:s}),i=Bt(1),Jo=Bt(2),uc=Bt(3),ke=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Ws=new WeakMap,K=J.createTreeWalker(J,129);function zs(t,e){if(!Nt(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return Ms!==void 0?Ms.createHTML(e):e}var Yo=(t,e)=>{let s=t.length-1,n=[],o,r=e===2?"<svg>":e===3?"<math>":"",a=$e;for(let l=0;l<s;l++){let c=t[l],h,p,d=-1,f=0;for(;f<c.length&&(a.lastIndex=f,p=a.exec(c),p!==null);)f=a.lastIndex,a===$e?p[1]==="!--"?a=Us:p[1]!==void 0?a=Hs:p[2]!==void 0?(Ys.test(p[2])&&(o=RegExp("</"+p[2],"g")),a=W):p[3]!==void 0&&(a=W):a===W?p[0]===">"?(a=o??$e,d=-1):p[1]===void 0?d=-2:(d=a.lastIndex-p[2].length,h=p[1],a=p[3]===void 0?W:p[3]==='"'?Vs:js):a===Vs||a===js?a=W:a===Us||a===Hs?a=$e:(a=W,o=void 0);let v=a===W&&t[l+1].startsWith("/>")?" ":"";r+=a===$e?c+Wo:d>=0?(n.push(h),c.slice(0,d)+Ks+c.slice(d)+q+v):c+q+(d===-2?l:v)}return[zs(t,r+(t[s]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),n]},xe=class t{constructor({strings:e,_$litType$:s},n){let o;this.parts=[];let r=0,a=0,l=e.length-1,c=this.parts,[h,p]=Yo(e,s);if(this.el=t.createElement(h,n),K.currentNode=this.el.content,s===2||s===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(o=K.nextNode())!==null&&c.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let d of o.getAttributeNames())if(d.endsWith(Ks)){let f=p[a++],v=o.getAttribute(d).split(q),k=/([.?@])?(.*)/.exec(f);c.push({type:1,index:r,name:k[2],strings:v,ctor:k[1]==="."?St:k[1]==="?"?Et:k[1]==="@"?Ct:re}),o.removeAttribute(d)}else d.startsWith(q)&&(c.push({type:6,index:r}),o.removeAttribute(d));if(Ys.test(o.tagName)){let d=o.textContent.split(q),f=d.length-1;if(f>0){o.textContent=Je?Je.emptyScript:"";for(let v=0;v<f;v++)o.append(d[v],ve()),K.nextNode(),c.push({type:2,index:++r});o.append(d[f],ve())}}}else if(o.nodeType===8)if(o.data===Js)c.push({type:2,index:r});else{let d=-1;for(;(d=o.data.indexOf(q,d+1))!==-1;)c.push({type:7,index:r}),d+=q.length-1}r++}}static createElement(e,s){let n=J.createElement("template");return n.innerHTML=e,n}};function oe(t,e,s=t,n){if(e===ke)return e;let o=n!==void 0?s._$Co?.[n]:s._$Cl,r=_e(e)?void 0:e._$litDirective$;return o?.constructor!==r&&(o?._$AO?.(!1),r===void 0?o=void 0:(o=new r(t),o._$AT(t,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(e=oe(t,o._$AS(t,e.values),o,n)),e}var Tt=class{constructor(e,s){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:s},parts:n}=this._$AD,o=(e?.creationScope??J).importNode(s,!0);K.currentNode=o;let r=K.nextNode(),a=0,l=0,c=n[0];for(;c!==void 0;){if(a===c.index){let h;c.type===2?h=new Ae(r,r.nextSibling,this,e):c.type===1?h=new c.ctor(r,c.name,c.strings,this,e):c.type===6&&(h=new Ot(r,this,e)),this._$AV.push(h),c=n[++l]}a!==c?.index&&(r=K.nextNode(),a++)}return K.currentNode=J,o}p(e){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(e,n,s),s+=n.strings.length-2):n._$AI(e[s])),s++}},Ae=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,s,n,o){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=e,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,s=this._$AM;return s!==void 0&&e?.nodeType===11&&(e=s.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,s=this){e=oe(this,e,s),_e(e)?e===u||e==null||e===""?(this._$AH!==u&&this._$AR(),this._$AH=u):e!==this._$AH&&e!==ke&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Ko(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==u&&_e(this._$AH)?this._$AA.nextSibling.data=e:this.T(J.createTextNode(e)),this._$AH=e}$(e){let{values:s,_$litType$:n}=e,o=typeof n=="number"?this._$AC(e):(n.el===void 0&&(n.el=xe.createElement(zs(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===o)this._$AH.p(s);else{let r=new Tt(o,this),a=r.u(this.options);r.p(s),this.T(a),this._$AH=r}}_$AC(e){let s=Ws.get(e.strings);return s===void 0&&Ws.set(e.strings,s=new xe(e)),s}k(e){Nt(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let r of e)o===s.length?s.push(n=new t(this.O(ve()),this.O(ve()),this,this.options)):n=s[o],n._$AI(r),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(e=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);e!==this._$AB;){let n=qs(e).nextSibling;qs(e).remove(),e=n}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},re=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,s,n,o,r){this.type=1,this._$AH=u,this._$AN=void 0,this.element=e,this.name=s,this._$AM=o,this.options=r,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=u}_$AI(e,s=this,n,o){let r=this.strings,a=!1;if(r===void 0)e=oe(this,e,s,0),a=!_e(e)||e!==this._$AH&&e!==ke,a&&(this._$AH=e);else{let l=e,c,h;for(e=r[0],c=0;c<r.length-1;c++)h=oe(this,l[n+c],s,c),h===ke&&(h=this._$AH[c]),a||=!_e(h)||h!==this._$AH[c],h===u?e=u:e!==u&&(e+=(h??"")+r[c+1]),this._$AH[c]=h}a&&!o&&this.j(e)}j(e){e===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},St=class extends re{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===u?void 0:e}},Et=class extends re{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==u)}},Ct=class extends re{constructor(e,s,n,o,r){super(e,s,n,o,r),this.type=5}_$AI(e,s=this){if((e=oe(this,e,s,0)??u)===ke)return;let n=this._$AH,o=e===u&&n!==u||e.capture!==n.capture||e.once!==n.once||e.passive!==n.passive,r=e!==u&&(n===u||o);o&&this.element.removeEventListener(this.name,this,n),r&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},Ot=class{constructor(e,s,n){this.element=e,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(e){oe(this,e)}};var zo=Rt.litHtmlPolyfillSupport;zo?.(xe,Ae),(Rt.litHtmlVersions??=[]).push("3.3.3");var Pt=(t,e,s)=>{let n=s?.renderBefore??e,o=n._$litPart$;if(o===void 0){let r=s?.renderBefore??null;n._$litPart$=o=new Ae(e.insertBefore(ve(),r),r,void 0,s??{})}return o._$AI(t),o};var Go=200,Xo=5e3,Ye=class{constructor(e,s){this.screen=s,this.dialog=null,this.covered=null,this.back=new Le(()=>this.closeDialog()),this.lastNotice=null,this.drawing=!1,this.link=new Ke({role:e,code:document.documentElement.dataset.code},()=>this.draw()),setInterval(()=>(this.views.class?.clock_rate||this.lastNotice)&&this.draw(),Go),this.draw()}get views(){return this.link.views}get notice(){let e=this.lastNotice;return e&&e.kind!=="pending"&&performance.now()-e.at>Xo&&(this.lastNotice=null),this.lastNotice}get problem(){return this.notice?.kind==="refused"?this.notice.text:""}say(e,s){this.lastNotice=e?{text:e,kind:s,at:performance.now()}:null,this.draw()}async send(e,{pending:s="",done:n=""}={}){this.say(s,"pending");let o=await this.link.send(e);return this.say(o.ok?n:o.message??"",o.ok?"done":"refused"),o}show(e){this.dialog=e,this.covered=null,e&&(this.lastNotice=null),this.draw()}showOver(e){let s=this.dialog;this.show(e),this.covered=s}closeDialog(){this.show(this.covered)}draw(){this.drawing||(this.drawing=!0,requestAnimationFrame(()=>{this.drawing=!1;let[e,s]=[this.page(),document.getElementById("app")];os(()=>Pt(e,s),!!this.dialog),this.back.follow(this.dialog?1+ +!!this.covered:0)}))}page(){return this.link.refusal?Lt("Pit cannot connect",this.link.refusal):this.views.class?this.views.class.phase==="closed"?Lt("This class is not running",i`<a href="/">Type the code on the projector</a>`):i`${this.screen(this)}${this.dialog?.(this)}`:Lt("Connecting\u2026","This should take only a moment.")}};function Lt(t,e){return i`<main class="sheet" tabindex="-1"><h1>${t}</h1><p>${e}</p></main>`}function _(t){return`${t<0?"\u2212":""}${Math.abs(t).toLocaleString("en")}`}function ze(t){let e=t%100?2:0,s=(Math.abs(t)/100).toLocaleString("en",{minimumFractionDigits:e});return`${t<0?"\u2212":""}$${s}`}function It(t){let e=Math.max(0,Math.ceil(t/1e3));return`${Math.floor(e/60)}:${String(e%60).padStart(2,"0")}`}function Gs(t){return`${t}${{one:"st",two:"nd",few:"rd"}[new Intl.PluralRules("en",{type:"ordinal"}).select(t)]??"th"}`}function b(t,e){return`${_(t)} ${e}${t===1?"":"s"}`}function Xs(t){return t.replace(/(.{4})(?=.)/g,"$1 ")}function M(t){return Object.values(t.people.students).filter(e=>e.status==="in")}function Qs(t){return Object.values(t.people.students).filter(s=>s.rank).sort((s,n)=>Number(s.rank)-Number(n.rank))}function Y(t){return Object.values(t.floor).filter(e=>e.hand===t.class.hand?.number)}function Zs(t){let e=t.views.class.phase==="playing"?Y(t.views).map(s=>s.bell_ms):[];return Math.max(0,...e)-t.link.now()}function Te(t){return t.practice?`Practice hand ${t.number}`:`Hand ${t.number}`}function en(t){let e=`/join/${t.code}/qr.svg?for=${encodeURIComponent(t.address)}`;return i`<img class="qr" src=${e} alt="QR code for ${t.url}">`}var Qo="a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary";customElements.define("pit-dialog",class extends HTMLElement{content=void 0;connectedCallback(){this.addEventListener("keydown",t=>t.key==="Tab"&&this.wrapFocus(t))}set showing(t){t!==this.content&&(this.content=t,this.scrollTop=0,queueMicrotask(()=>(this.querySelector("[data-focus]")??this).focus()))}wrapFocus(t){let e=Array.from(this.querySelectorAll(Qo));t.shiftKey&&e.reverse(),(t.target===e[e.length-1]||t.target===this)&&(t.preventDefault(),e[0].focus())}});function x(t,e,s){let n=()=>t.show(null);return i`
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
    </div>`}function w(t,{question:e,detail:s,yes:n},o){let r=()=>{t.show(null),o()};t.show(()=>x(t,e,i`
        <p>${s}</p>
        <div class="row">
          <button class="primary" data-focus @click=${r}>${n}</button>
          <button @click=${()=>t.show(null)}>Cancel</button>
        </div>`))}function tn(t){return i`<p class="problem" role="alert">${t.problem||u}</p>`}function z(t){return e=>{e.preventDefault();let s={};new FormData(e.target).forEach((n,o)=>{s[o]=String(n)}),t(s)}}function $(t){return t.target}var Zo={downloading:"Downloading Cloudflare's program\u2026",starting:"Getting a public address\u2026",up:"The public address is on",down:"Reconnecting the public address\u2026",failed:"There is no public address"},sn={quick:"It is free, suits up to about 100 phones, and changes whenever Pit starts.",named:"It comes from your Cloudflare account, and stays the same.",command:"It comes from the command that Pit was started with."},Se=t=>t.views.console.network.tunnel;function Ft(t){return i`<button class="primary" @click=${()=>t.show(rn)}>Get a public address</button>`}function nn(t){let e=t.views.console.network.tunnel;if(!e||e.state==="off")return null;let{state:s,kind:n}=e,o={downloading:i`<progress aria-label="Download" value=${e.progress}></progress>`,starting:i`<p class="muted">The QR code changes once Pit has checked that the address works.</p>`,up:i`<p class="muted">${sn[n]}</p>`,down:i`<p class="muted">If it comes back changed, the projector tells students what to do.</p>`,failed:u},r=i`<button class="quiet" @click=${()=>t.show(Dt)}>${n==="named"?"Change the token":"Use a lasting address"}</button>`;return i`
    <section class="card stack tunnel" aria-label="Public address">
      <h2 role="status">${Zo[s]}</h2>
      ${o[s]}
      ${n==="command"?u:er(t)}
      <div class="row wrapping">
        <button @click=${()=>tr(t)}>Turn off</button>
        ${n==="command"?u:r}
      </div>
    </section>`}function on(t){let e=t.views.console.network.tunnel;if(!e?.problem)return null;let s=e.problem.code==="bad_token"?Dt:rn;return i`
    <div class="spread wrapping">
      <span>${e.problem.message}</span>
      ${e.state==="failed"?i`<button class="primary" @click=${()=>t.show(s)}>Try again</button>`:u}
    </div>`}function er(t){let e=s=>{s.preventDefault(),t.send({type:"remember_tunnel",at_start:$(s).checked},{done:"Saved."})};return i`
    <label class="check">
      <input type="checkbox" .checked=${Se(t).at_start} @click=${e}> Get one whenever Pit starts
    </label>`}function tr(t){let e=()=>t.send({type:"stop_tunnel"}),{connections:s}=Se(t);if(!s)return e();let n=`This cuts off ${b(s,"device")}. Their seats are kept, but they can come back only if they can reach this computer.`;w(t,{question:"Turn the public address off?",detail:n,yes:"Turn off"},e)}function rn(t){let{kind:e}=Se(t),s=i`
    <button type="button" class="quiet" @click=${()=>t.show(Dt)}>
      ${e==="named"?"Change the token":"I have more than 100 students"}
    </button>`;return x(t,"Get a public address",i`
      <p>Phones then reach Pit over the internet, from any Wi-Fi or mobile data. ${sn[e]}</p>
      ${an(t,u,e==="command"?u:s)}`)}function Dt(t){let{kind:e,own_url:s}=Se(t),n=i`
    <label class="field">
      The command or token
      <input name="token" type="password" required autocomplete="off" data-focus>
      <span class="muted">It is kept on this computer, and never shown again.</span>
    </label>`,r=i`<button type="button" class="quiet" @click=${async()=>(await t.send({type:"stop_tunnel",forget_token:!0})).ok&&t.show(null)}>Forget the token and turn off</button>`;return x(t,"A lasting address",i`
      <p>It stays the same all term, and has room for a hall. It needs a Cloudflare account with a domain name, which your IT staff may have.</p>
      <ol class="points">
        <li>In that account, create a tunnel.</li>
        <li>Copy the command that Cloudflare shows, and paste it below.</li>
        <li>Give the tunnel a public hostname, with <b>${s}</b> as its service.</li>
      </ol>
      ${an(t,n,e==="named"?r:u)}`)}function an(t,e,s){let{kind:n,installed:o,at_start:r}=Se(t),[a,l]=n==="command"?["The tunnel's provider",!1]:["Cloudflare",!o],c=z(async({token:p="",remember:d})=>{(await t.send({type:"start_tunnel",token:p,download:l})).ok&&(t.show(null),n!=="command"&&t.send({type:"remember_tunnel",at_start:!!d}))}),h=i`
    <label class="check"><input type="checkbox" name="remember" ?checked=${r}> Do this whenever Pit starts</label>`;return i`
    <form class="stack" @submit=${c}>
      ${e}
      <ul class="points">
        <li>
          <b>${a} can read the traffic:</b> names, trades, answers, and any student IDs that are typed.
          Rosters and grades pass through only if you open the console on another device.
        </li>
        <li><b>Campus policy may apply</b> to student data and to tunnels. If in doubt, ask your IT staff.</li>
        ${l?i`<li><b>Pit downloads a program,</b> Cloudflare's own cloudflared, and checks it before running it.</li>`:u}
      </ul>
      ${n==="command"?u:h} ${tn(t)}
      <div class="row wrapping">
        <button class="primary">${l?"Agree, download and start":"Agree and start"}</button>
        ${s}
      </div>
    </form>`}function cn(t){let{console:e,people:s,class:n}=t.views,o=Y(t.views).filter(c=>c.state==="stopped"),r=c=>s.students[c]?.name,a=i`
    <div class="spread wrapping">
      <span>This class has lain idle for ${b(e.idle_hours??0,"hour")}. Resume it, or start anew?</span>
      <span class="row">
        <button class="primary" @click=${()=>t.send({type:"new_class"})}>Start a new class</button>
        <button @click=${()=>t.send({type:"open_class",code:n.code})}>Resume this one</button>
      </span>
    </div>`,l=[t.link.online?null:"The connection to Pit is lost. If its window was closed, start it again: nothing is lost.",e.trouble,on(t),e.idle_hours===null?null:a,...o.map(({number:c})=>`A fault in Pit stopped table ${c}. No money moves there, and the other tables play on. The window that Pit runs in has the details.`),...e.flagged_pairs.map(({students:c,trades:h})=>`${c.map(r).join(" and ")} have traded with each other at absurd prices ${h} times.`)].filter(Boolean);return l.length?i`<div class="stack" role="alert">${l.map(c=>i`<div class="problem">${c}</div>`)}</div>`:u}function ie(t,...e){let s=async()=>{for(let r of e)if(!(await t.send(r)).ok)return;location.assign("#class")},n=Object.values(t.views.people.students).filter(r=>!r.away&&!r.bot);if(!n.length||t.views.class.phase==="ended")return s();let o=`One class runs at a time, and this one has ${b(n.length,"student")} connected. It is kept, and you can reopen it.`;return w(t,{question:"Put this class away?",detail:o,yes:"Put it away"},s)}var ln=30,qt=10,sr=[1,3,qt];function Ge(t){let e=(s=1)=>ie(t,{type:"new_class",bots:ln},{type:"configure",speed:s});return i`
    <button @click=${()=>e()}>Rehearse with ${ln} bots</button>
    <button @click=${()=>e(qt)}>Rehearse ${qt} times as fast</button>`}function hn(t){let{rehearsal:e,settings:s,phase:n}=t.views.class;if(!e||n==="ended")return u;let o=r=>i`
    <button aria-pressed=${s.speed===r} @click=${()=>t.send({type:"configure",speed:r})}>
      ${r===1?"Real time":`${r}\xD7 speed`}
    </button>`;return i`
    <section class="card spread wrapping rehearsal" aria-label="Rehearsal">
      <p><b>This is a rehearsal.</b> It never counts for grades.</p>
      <div class="row" role="group" aria-label="Clock">${sr.map(o)}</div>
      <button @click=${()=>ie(t,{type:"new_class"})}>Start the real class</button>
    </section>`}function un(t,e){let s=URL.createObjectURL(t);Object.assign(document.createElement("a"),{href:s,download:t.name}).click(),setTimeout(()=>URL.revokeObjectURL(s),e)}var dn="Pit did not answer. Check that it is running, then try again.",nr="Pit could not make this file. The window that it runs in says why. Nothing is lost.",pn="You are signed out. Run pit link for a new link to the console.";async function C(t,e){let s=await fetch(t,e).catch(()=>null),n=await s?.json().catch(()=>null);if(s?.ok&&n)return n;throw new Error(n?.message??(s?.status===403?pn:dn))}async function fn(t){let e=await fetch(t).catch(()=>null),s=await e?.blob().catch(()=>null);if(!e||!s)throw new Error(dn);if(!e.ok)throw new Error(e.status===403?pn:nr);let[,n]=e.headers.get("Content-Disposition")?.split("filename=")??[];return new File([s],n,{type:s.type})}var Xe=(t,e,s)=>C(t,{method:"POST",headers:{"Content-Type":e},body:s});var or=6e5,Ee=new Set;function Qe(t,e,s,n){let o=r=>{r.preventDefault(),Ee.has(e)||rr(t,e)};return i`
    <a class="button download ${Ee.has(e)?"making":""}" href=${e} download @click=${o}>
      ${s} <small class="muted" aria-live="polite">${Ee.has(e)?"Making the file\u2026":n}</small>
    </a>`}async function rr(t,e){Ee.add(e),t.draw();try{let s=await fn(e);un(s,or),t.say(`${s.name} is in your browser's downloads.`,"done")}catch(s){t.say(s.message,"refused")}Ee.delete(e)}var ir={html:["Report","Opens in a browser, and prints to PDF"],xlsx:["Excel workbook","Standings, hands, trades and quotes"],csv:["Trades as CSV","A row for each trade"],json:["Hands as JSON","Every hand in full"]},Ze=!1;function mn(t){let{code:e,finished_hands:s}=t.views.class,n=Qs(t.views).map(({rank:r,name:a,bot:l,bank_cents:c})=>i`
      <tr>
        <td>${r}</td>
        <th scope="row">${a}${l?" (bot)":""}</th>
        <td class="figure">${ze(c)}</td>
      </tr>`),o=i`
    <table class="listing">
      <tr><th scope="col" class="rank">Rank</th><th scope="col">Name</th><th scope="col" class="figure">Bank</th></tr>
      ${n}
    </table>`;return i`
    <div class="columns">
      <section class="card stack">
        <div class="spread"><h2>Standings</h2>${s.length?i`<a class="button" href="/replay/${e}">Replay a hand</a>`:u}</div>
        ${n.length?o:i`<p class="muted">They appear after the first hand for money.</p>`}
      </section>
      <section class="card stack">
        <h2>Download</h2>
        ${Mt(t,e)}
        <p class="muted">The gradebook, and files for Canvas and Moodle, are under <a href="#roster">Roster</a>.</p>
      </section>
    </div>`}function Mt(t,e){let s=()=>{Ze=!Ze,t.draw()};return i`
    ${Object.entries(ir).map(([n,[o,r]])=>Qe(t,`/console/classes/${e}/export.${n}${Ze?"?anonymous":""}`,o,r))}
    <label class="check"><input type="checkbox" .checked=${Ze} @change=${s}> Leave out typed names and IDs</label>`}function gn(t){return i`
    <section class="stack">
      <div class="spread wrapping">
        <h2>All classes</h2>
        <div class="row">
          <button @click=${()=>ie(t,{type:"new_class"})}>Start a new class</button>
          ${Ge(t)}
        </div>
      </div>
      ${t.views.console.classes.map(e=>ar(t,e))}
    </section>`}function ar(t,{code:e,title:s,opened_at:n,rehearsal:o,ended:r,students:a,hands:l}){let c=s||`Class ${e}`,h=e===t.views.class.code,p=new Date(n*1e3).toLocaleString(void 0,{dateStyle:"medium",timeStyle:"short"}),d=[h&&"open now",o&&"rehearsal",r&&"ended"].filter(Boolean),f={question:`Delete ${c}?`,detail:"Its students, hands and results are erased for good. Download anything that you need first.",yes:"Delete for good"},v=()=>i`${Mt(t,e)}<p role="status">${t.notice?.text}</p>`,k=i`
    <a class="button" href="/debrief/${e}" target="pit-projector">Debrief</a>
    <button @click=${()=>t.show(()=>x(t,`Download ${c}`,v()))}>Download</button>`;return i`
    <section class="card spread wrapping" aria-label=${c}>
      <div>
        <h3>${c} ${d.map(H=>i`<span class="tag">${H}</span> `)}</h3>
        <p class="muted">${p} · ${e} · ${b(a,"player")} · ${b(l,"hand")}</p>
      </div>
      <div class="row">
        ${h?u:i`<button @click=${()=>ie(t,{type:"open_class",code:e})}>Reopen</button>`}
        ${l?k:u}
        <button @click=${()=>w(t,f,()=>t.send({type:"delete_class",code:e}))}>Delete</button>
      </div>
    </section>`}function bn(t){let{join:e,console:s,class:n}=t.views;if(n.phase==="ended")return u;let{locked:o}=n.settings,{reached:r}=s.network;return i`
    <aside class="stack joining" aria-label="Joining">
      <section class="card stack invitation">
        <h2 class="network-check ${r?"reached":""}" role="status">
          ${r?"\u2713 Phones can reach Pit":"No other device has connected yet"}
        </h2>
        ${en(e)}
        <p><a href=${e.url} target="_blank">${e.address}</a><b class="code">${e.code}</b></p>
        <button @click=${()=>t.send({type:"configure",locked:!o})}>
          ${o?"Joining is locked. Unlock":"Lock joining"}
        </button>
      </section>
      ${nn(t)??cr(t)}
    </aside>`}function cr(t){let e=i`${lr(t)} ${hr(t)}`;return t.views.console.network.reached?i`<details class="card"><summary>Some phones cannot get in?</summary><div class="stack">${e}</div></details>`:i`<section class="card stack network">${e}</section>`}function lr(t){let{only_this_computer:e,public_url:s,choices:n}=t.views.console.network;return s?i`<p>Scan the code with your own phone. If nothing loads, check that ${s} leads to Pit.</p>`:e?i`
      <p>Only this computer can open this address. Connect it to the Wi-Fi, or give it an address on the internet.</p>
      ${Ft(t)}`:i`
    <p>Scan the code with your own phone. If nothing loads, the Wi-Fi probably keeps devices apart, as on most campuses.</p>
    ${Ft(t)}
    <details>
      <summary>Other things to try</summary>
      <ol>
        <li>Put the phone on the same Wi-Fi as this computer, and turn off any VPN.</li>
        ${n.length>1?i`<li>Pick another address below.</li>`:u}
        <li>Let Python through this computer's firewall.</li>
        <li>For a handful of students, put everyone on a phone's hotspot.</li>
      </ol>
    </details>`}function hr(t){let{choices:e,address:s}=t.views.console.network;return e.length<2?u:i`
    <label class="field">
      Address in the QR code
      <select @change=${o=>t.send({type:"choose_address",address:$(o).value})}>
        ${e.map(({name:o,address:r})=>i`<option value=${r} .selected=${r===s}>${r} (${o})</option>`)}
      </select>
    </label>`}async function yn(t,e){for(;e();){let s=await fetch(t).catch(()=>null),n=await s?.json().catch(()=>null);if(s&&s.status!==202&&e()){if(s.ok&&n)return n;throw new Error(n?.message??"Pit could not work this out. The window that it runs in says why.")}await ur(n?.retry_ms??3e3)}return null}function ur(t){return new Promise(e=>setTimeout(e,t*(.25+1.5*Math.random())))}var dr={question:"Finish the lesson?",detail:"Phones can no longer answer. The console has the report under Results, and grades under Roster.",yes:"Finish the lesson"},et={moment:"",slides:null};function Ce(t){let{lesson:e,class:s}=t.views;return e?.lesson&&(s.phase==="lobby"||s.phase==="results")?e:null}function Oe(t){let{lesson:e,class:s}=t.views;if(e.kind!=="debrief")return[];let n=JSON.stringify([s.code,s.finished_hands,e.step,e.topics,e.game]);if(n!==et.moment){let o={moment:n,slides:null};et=o,yn("/console/lessons/slides",()=>et===o).catch(r=>(t.say(r.message,"refused"),{slides:[]})).then(r=>{o.slides=r?.slides??null,t.draw()})}return et.slides}function wn(t){let{moves:e,step:s,slide:n}=t.views.lesson,o=Oe(t),r=h=>({type:"show_slide",step:s,slide:n+h}),a=(h,p,d)=>{let f=()=>t.send(d);return{label:h,key:p,run:d.type==="end_lesson"?()=>w(t,dr,f):f}},l=a(e.label," ",e.next);o?n+1<o.length&&(l=a("Next"," ",r(1))):l={...l,run:()=>t.say("The slides are being worked out.","refused")};let c=n?r(-1):e.back;return[l,...c?[a("Back","b",c)]:[],a("Skip","k",e.skip)]}var pr={question:"Ring the bell now?",detail:"Trading stops at every table, and the hand is paid out as it stands.",yes:"Ring the bell"},fr={question:"Void this hand?",detail:"Its trades are called off, no money moves, and it is left out of the results.",yes:"Void the hand"},mr={question:"End the class?",detail:"It takes no more hands after that. Its debrief and downloads stay.",yes:"End the class"};function Re(t){let{phase:e,hand:s,code:n,finished_hands:o}=t.views.class,r=(h,p,d,f)=>({label:h,key:p,run:()=>t.send(d,{done:f})}),a=(h,p,d,f)=>({label:h,key:p,run:()=>w(t,f,()=>t.send({type:d,hand:s?.number}))}),l=o.length?[{label:"Debrief",key:"d",run:()=>location.assign(`/debrief/${n}`)}]:[];if(e==="ended")return[...l,r("Start a new class","n",{type:"new_class"})];if(Ce(t))return[...wn(t),r("Extra hand","h",{type:"deal"})];if(e==="lobby"||e==="results")return[r(s?"Next hand":"Deal"," ",{type:"deal"}),r("Practice hand","x",{type:"deal",practice:!0}),...l,...s?[a("End class","e","end_class",mr)]:[]];let c=[r("Add 30 seconds","t",{type:"add_time",seconds:30},"Added 30 seconds."),a("Ring the bell","r","bell",pr)];return[s?.paused?r("Resume"," ",{type:"resume"}):r("Pause"," ",{type:"pause"}),...c.map(h=>({...h,disabled:e!=="playing"})),a("Void","v","void",fr)]}function tt(t,e){let{code:s,phase:n}=t.views.class,o=({label:l,run:c,disabled:h},p="")=>i`<button class=${p} ?disabled=${h||!t.link.online} @click=${c}>${l}</button>`,r=n==="lobby"&&!M(t.views).length,a=r?i`<a class="button primary next" href="/projector/${s}" target="pit-projector">Show the QR code</a>`:o(e[0],"primary next");return i`${a}<div class="row others">${e.slice(r?0:1).map(l=>o(l))}</div>`}function $n(t){let e=Ce(t);if(!e)return null;let s=i`<a href="#lessons">Step ${e.step+1} of ${e.steps}</a> · ${e.label}`;return i`
    <section class="card now" aria-label="Now">
      <div><h2>${e.title}</h2><p class="muted">${s}${br(t,e)} · ${gr(t)}</p></div>
      ${tt(t,Re(t))}
    </section>`}function gr(t){let e=t.views.notes.late_minutes,s=e?`${b(Math.abs(e),"minute")} ${e>0?"behind":"ahead"}`:"On time";return i`<span class="tag ${e>0?"behind":""}">${s}</span>`}function br(t,e){let s=M(t.views),n=Oe(t);if(e.asks)return` \xB7 ${_(e.answered)} answered`;if(e.kind==="join")return` \xB7 ${_(s.length)} here`;if(!n)return" \xB7 working out the slides\u2026";if(n.length)return` \xB7 slide ${e.slide+1} of ${n.length}`;if(!e.hands)return"";let o=s.filter(r=>r.ready).length;return` \xB7 ${e.hands_played} of ${b(e.hands,"hand")} played \xB7 ${_(o)} of ${_(s.length)} ready`}function vn(t){let e={" ":" ",PageDown:" ",PageUp:"b"};addEventListener("keydown",s=>{if(location.hash!=="#lessons"||ns(s)||t.dialog||!t.views.class||s.repeat)return;let n=Ce(t)&&Re(t).find(({key:o})=>o===e[s.key]);n&&(s.preventDefault(),n.run())})}var yr=["spades","clubs","hearts","diamonds"],Ut={spades:"M50 0C40 20 6 38 6 61c0 13 10 21 21 21 8 0 15-4 19-10-1 12-5 21-13 28h34c-8-7-12-16-13-28 4 6 11 10 19 10 11 0 21-8 21-21C94 38 60 20 50 0z",clubs:"M50 1a22 22 0 0 0-17 36 22 22 0 1 0 13 31c-1 14-5 24-13 32h34c-8-8-12-18-13-32a22 22 0 1 0 13-31A22 22 0 0 0 50 1z",hearts:"M50 98C40 76 3 56 3 29 3 14 14 4 27 4c11 0 19 7 23 17C54 11 62 4 73 4c13 0 24 10 24 25 0 27-37 47-47 69z",diamonds:"M50 0C39 18 26 35 11 50c15 15 28 32 39 50 11-18 24-35 39-50C74 35 61 18 50 0z"};function Ht(t){return yr["\u2660\u2663\u2665\u2666".indexOf(t)]}function wr(t,{named:e=!1}={}){return i`<svg class="suit ${t}" viewBox="0 0 100 100" role="img" aria-label=${t} aria-hidden=${e}
    ><path d=${Ut[t]}></path></svg>`}function st(t){return t.split("**").map((e,s)=>s%2?i`<b>${_n(e)}</b>`:_n(e))}function _n(t){return t.split(/([♠♣♥♦](?:↔[♠♣♥♦])?)/).map((e,s)=>{if(s%2===0)return e;let n=[...e].map(o=>o==="\u2194"?"\u2194\uFE0E":wr(Ht(o)));return i`<span class="figure">${n}</span>`})}var $r=/[♠♣♥♦](?![^<]*>)/g,vr=/[♠♣♥♦]↔[♠♣♥♦](?![^<]*>)/g;function G(t){let s=t.replace(vr,'<span class="figure">$&</span>').replace($r,n=>{let o=Ht(n);return`<svg class="suit ${o}" viewBox="0 0 100 100" role="img" aria-label="${o}"><path d="${Ut[o]}"/></svg>`});return i`<div class="markdown" .innerHTML=${s.replaceAll("\u2194","\u2194\uFE0E")}></div>`}function kn({choices:t,result:e},s=null){let n=e?.tallies.reduce((r,a)=>r+a,0)||1,o=(r,a)=>{let l=e?.tallies[a]??0,c=Math.round(100*l/n),h=r===e?.answer;return i`
      <li class=${h?"right":""} style="--share: ${c}%">
        <span class="words">
          ${st(r)} ${h?i`<span class="tag">✓ Right</span>`:u}
          ${r===s?i`<span class="tag">Yours</span>`:u}
        </span>
        ${e?i`<span class="figure"><b>${c}%</b> <span class="muted">(${_(l)})</span></span>`:u}
      </li>`};return i`<ul class="plain-list tallies">${t.map(o)}</ul>`}var Ne=window.name==="pit-projector";var _r={question:"Is this screen off the projector?",detail:"The next screen has a QR code that gives this console to whoever scans it first. Students must not see it.",yes:"Only I can see it"};function nt(t){return i`<button @click=${()=>w(t,_r,()=>kr(t))}>Open the console on my phone</button>`}async function kr(t){try{let{url:e,svg:s,minutes:n}=await C("/console/phone-link",{method:"POST"}),o=new DOMParser().parseFromString(s,"image/svg+xml").documentElement,r=i`
      <a class="sign-in-code" href=${e} aria-label="The link in the QR code">${o}</a>
      <p>Scan it with your own phone. It works once, within ${n} minutes.</p>
      <p class="muted">If a student gets there first, press <b>Sign out other browsers</b> under Settings.</p>`;t.show(()=>x(t,"The console on your phone",r))}catch(e){t.say(e.message,"refused")}}function ae(t,e,s=""){return i`<button class=${s} @click=${r=>$(r).nextElementSibling.click()}>${t}</button><input type="file" hidden @change=${r=>{let a=$(r);a.files?.length&&e(a.files[0]),a.value=""}}>`}function ce(t,e,s){let n=new URLSearchParams({file:e.name});return Xe(`${t}?${n}`,"application/octet-stream",e.slice(0,s+1))}function ot(t,e){let s=e.message.split(`
`),n=i`${s.map(o=>i`<p class="problem">${o}</p>`)}<p>Nothing has changed.</p>`;t.show(()=>x(t,"That file cannot be used",n))}var rt="/console/lessons";function xn(){return C(rt)}function An(){return C(`${rt}/answers`)}function Tn(t,e){return ce(`${rt}/upload`,t,e)}function U(t,e){return`${rt}/${t}${e?`?${new URLSearchParams({plan:e})}`:""}`}var P=null;function Sn(t){let{lesson:e,class:s}=t.views,n=JSON.stringify([s.code,e.lesson,e.step]);P?.question!==n&&(P=null);let o=async()=>{try{let{step:h,answers:p}=await An();h===e.step&&(P={question:n,answers:p,count:t.views.lesson.answered}),t.draw()}catch(h){t.say(h.message,"refused")}},r=()=>{P=null,t.draw()},a=h=>{let p=e.picked.includes(h);return i`
      <li class="spread">
        <span>${h}</span>
        <button class=${p?"primary":""} @click=${()=>t.send({type:"pick_answer",step:e.step,text:h,shown:!p})}>
          ${p?"Take down":"Project"}
        </button>
      </li>`},l=[...new Set([...P?.answers??[],...e.picked])],c=e.answered-(P?.count??0);return i`
    <section class="card stack" aria-label="Answers">
      <div class="spread wrapping">
        <h2>${b(e.answered,"answer")}</h2>
        <div class="row">
          <button @click=${o}>${P?`Refresh${c>0?` (${c} new)`:""}`:"Read the answers"}</button>
          ${P?i`<button @click=${r}>Hide</button>`:u}
        </div>
      </div>
      ${P?u:i`<p class="muted">They come without names. If this screen is mirrored, read them on your phone.</p>`}
      ${l.length?i`<ul class="plain-list answers">${l.map(a)}</ul>`:u}
    </section>`}var xr={question:"Stop the lesson here?",detail:"Its hands and answers are kept, and the class stays open.",yes:"Stop the lesson"};function En(t){let{lesson:e,notes:s}=t.views;return i`
    <div class="columns">
      <div class="stack">
        ${e.asks&&!e.choices.length?Sn(t):u}
        <details class="card notes" ?open=${!Ne}>
          <summary>Your notes <span class="muted">· ${Ne?"they hold the answers, and the class may see this screen":"fold them away if this screen is mirrored"}</span></summary>
          ${s.notes?G(s.notes):i`<p class="muted">This step has none.</p>`}
        </details>
        ${Ar(t)}
      </div>
      ${Tr(t)}
    </div>`}function Ar(t){let{lesson:e}=t.views,s=Oe(t)?.[e.slide];return e.showing_hand||!(e.text||e.choices.length||s)?u:i`
    <section class="card stack">
      <h2>On the projector</h2>
      ${G(e.text)} ${e.choices.length?kn(e):u}
      ${s?i`<p><b>${s.title}</b></p><p>Ask the room: ${s.question}</p>`:u}
    </section>`}function Tr(t){let{lesson:e,notes:s}=t.views,n=new Date(s.ends_at*1e3).toLocaleTimeString(void 0,{timeStyle:"short"}),o=s.outline.map(({title:r,minutes:a,visited:l},c)=>i`
      <li>
        <button aria-current=${c===e.step?"step":"false"} @click=${()=>t.send({type:"go_to_step",step:c})}>
          <span class="muted figure">${l&&c!==e.step?"\u2713":c+1}</span>
          <span class="clipped">${r}</span>
          <span class="muted figure" aria-label=${b(a,"minute")}>${a} min</span>
        </button>
      </li>`);return i`
    <section class="card stack" aria-label="The plan">
      <h2>${e.lesson}</h2>
      <p class="muted">At this pace you end at ${n}.</p>
      <ol class="plain-list outline">${o}</ol>
      <div class="row">
        <a class="button" href=${U("guide")} target="_blank">Guide</a>
        <a class="button" href=${U("handout")} target="_blank">Handout</a>
        ${nt(t)}
        ${s.late_minutes?i`<button @click=${()=>t.send({type:"call_on_time"})}>Call this on time</button>`:u}
        <button @click=${()=>w(t,xr,()=>t.send({type:"end_lesson"}))}>Stop the lesson</button>
      </div>
    </section>`}var X=null,jt="";function Cn(t){if(X||(X="loading",it(t)),X==="loading")return i`<p class="muted">Loading the lesson plans…</p>`;if(X instanceof Error)return i`<p class="problem" role="alert">${X.message} <button @click=${()=>it(t)}>Try again</button></p>`;let{plans:e,max_upload_bytes:s}=X,n=e.find(({key:o})=>o===jt)??e[0];return i`
    <div class="shelf">
      <section class="stack" aria-label="Lesson plans">
        ${e.map(o=>Er(t,o,o===n))}
        ${ae("Upload your own\u2026",o=>Sr(t,o,s))}
        <a class="button" href=${U("handout")} target="_blank">Handout of the rules in force</a>
      </section>
      ${Cr(t,n)}
    </div>`}async function it(t){X=await xn().catch(e=>e),t.draw()}async function Sr(t,e,s){try{let{key:n,replaced:o}=await Tn(e,s);jt=n,await it(t),t.say(`${e.name} ${o?"has replaced your plan of the same title":"is on the list"}.`,"done")}catch(n){ot(t,n)}}function Er(t,{key:e,own:s,title:n,minutes:o,level:r},a){return i`
    <button class="plan" aria-pressed=${a} @click=${()=>{jt=e,t.draw();let c=document.getElementById("plan-preview");c&&c.getBoundingClientRect().top>innerHeight/2&&c.scrollIntoView()}}>
      ${n}<small class="muted">${[`${o} minutes`,r,s&&"your own"].filter(Boolean).join(" \xB7 ")}</small>
    </button>`}function Cr(t,e){let{key:s}=e,n=()=>w(t,{question:`Delete ${e.title}?`,detail:"Classes that have used it keep their own copy.",yes:"Delete"},()=>t.send({type:"delete_plan",plan:s},{done:"Deleted."}).then(()=>it(t))),o=(r,a)=>a?i`<h3>${r}</h3>${G(a)}`:u;return i`
    <section id="plan-preview" class="card stack" aria-label="Preview">
      <h2>${e.title}</h2>
      <p>${e.summary}</p>
      <div class="row">
        <button class="primary" @click=${()=>t.send({type:"start_lesson",plan:s})}>Start this lesson</button>
        <a class="button" href=${U("guide",s)} target="_blank">Teacher's guide</a>
        <a class="button" href=${U("handout",s)} target="_blank">Student handout</a>
        <a class="button" href=${U("file",s)} download>Download to edit</a>
        ${e.own?i`<button class="quiet" @click=${n}>Delete…</button>`:u}
      </div>
      ${e.goals.length?i`<h3>Students will be able to</h3>
            <div class="markdown"><ul>${e.goals.map(r=>i`<li>${r}</li>`)}</ul></div>`:u}
      <h3>Steps, by the minute that they start</h3>
      <div>${e.steps.map(Or)}</div>
      ${o("Before the class",e.preparation)} ${o("Homework",e.homework)}
    </section>`}function Or({starts_at:t,label:e,title:s,plays:n,text:o,choices:r,answer:a,notes:l}){let c=h=>i`<li>${h}${h===a?" (right)":""}</li>`;return i`
    <details class="step">
      <summary><span class="muted figure">${t}</span><span>${s}</span><span class="tag">${e}</span></summary>
      <div class="stack">
        ${n?i`<p class="muted">${n}</p>`:u}
        ${o||r.length?i`<div class="shown stack">${G(o)}<ul>${r.map(c)}</ul></div>`:u}
        ${G(l)}
      </div>
    </details>`}function On(t){return t.views.lesson.lesson&&t.views.notes.outline?En(t):Cn(t)}function Rn(t){return t.map(e=>i`<p>${st(e)}</p>`)}function Nn(t){return[i`<section class="card stack" aria-label="The game">${Rn([...t.summary,...t.twists])}</section>`,i`<section class="card stack"><h2>How to trade</h2>${Rn(t.how_to_play)}</section>`]}var at="/console/rules";function ct(){return C(at)}function Bn(t){return Xe(`${at}/preview`,"application/json",JSON.stringify(t))}function Pn(t,e){return ce(`${at}/upload`,t,e)}function Ln(t){return`${at}/download?${new URLSearchParams(t)}`}var Rr=250;function L(t){return Array.isArray(t)?t.join(", "):String(t??"none")}function Vt(t,e){return Object.keys(t).every(s=>L(t[s])===L(e[s]))}var le=class{constructor(e,s){this.app=e,this.catalogue=s,this.source=this.inForce(),this.lastInForce=e.views.class.rules,this.edited=!1,this.typed={},this.students="",this.showsAll=!1,this.preview=null,this.problems=[],this.trouble="",this.previewed="",this.timer=0,this.load(this.source)}get fields(){return this.catalogue.games.find(({game:e})=>e===this.source.game)?.fields??[]}get isBroken(){return this.fields.some(({key:e})=>this.problemWith(e))}get isInForce(){return this.holds(this.app.views.class.rules)}followTheClass(){let[e,s]=[this.lastInForce,this.app.views.class.rules];e.name===s.name&&Vt(e.options,s.options)||(this.lastInForce=s,this.holds(e)&&this.load(this.inForce()))}inForce(){let{game:e,name:s,options:n}=this.app.views.class.rules;return[...this.catalogue.saved,...this.catalogue.presets].find(a=>a.name===s&&Vt(n,a))??{...n,game:e,name:s,description:""}}load(e){this.source=e,this.edited=!1,this.typed=Object.fromEntries(this.fields.map(({key:s})=>[s,L(e[s])])),this.showsAll=this.fields.some(s=>!s.common&&this.differs(s)),this.problems=[],this.check()}differs({key:e,standard:s}){return this.typed[e]!==L(s)}edit(e,s){e==="students"?this.students=s:[this.typed[e],this.edited]=[s,!0],this.app.draw()}keepFresh(){this.previewed!==this.fingerprint()&&(this.previewed=this.fingerprint(),clearTimeout(this.timer),this.timer=setTimeout(()=>this.check(),Rr))}async check(){clearTimeout(this.timer);let e=this.fingerprint();this.previewed=e;try{let{preview:s,problems:n}=await Bn(this.request());return e!==this.fingerprint()?this.check():(this.preview=s??this.preview,this.problems=n,this.trouble="",this.showsAll||=this.fields.some(({key:o,common:r})=>!r&&this.problemWith(o)),s)}catch(s){return this.trouble=s.message,null}finally{this.app.draw()}}problemWith(e){return this.problems.filter(({option:n})=>n===e).map(({message:n})=>n).join(" ")}async refreshCatalogue(){try{this.catalogue=await ct()}catch(e){this.trouble=e.message}this.app.draw()}holds({name:e,options:s}){let n=this.isBroken?null:this.preview?.rules;return n?.name===e&&Vt(n.options,s)}request(){let{game:e,name:s,description:n}=this.source;return{values:{game:e,...this.typed,...this.edited?{}:{name:s,description:n}},students:this.students}}fingerprint(){let e=this.app.views.people.next_tables.map(({students:s})=>s.length);return JSON.stringify([this.request(),e])}};async function Q(t,e){let s=await t.check();if(s)return e(t,s);t.app.say(t.trouble||"Mend the marked options first.","refused");let n=t.fields.find(({key:o})=>t.problemWith(o));requestAnimationFrame(()=>document.getElementById(`rule-${n?.key}`)?.focus())}function Wt({app:t},{rules:{name:e,options:s}}){return t.send({type:"choose_rules",name:e,rules:s},{done:`The next hand is ${e}.`})}function In(t,{rules:{name:e,options:s},description:n}){let o=Object.entries({...s,name:e,description:n}).map(([a,l])=>[a,L(l)]),r=Ln(Object.fromEntries(o));Object.assign(document.createElement("a"),{href:r,download:""}).click()}async function Fn(t,e){let{app:s}=t;try{t.load(await Pn(e,t.catalogue.max_upload_bytes)),s.say(`${e.name} is in the form.`,"done")}catch(n){ot(s,n)}}function Dn(t,{rules:e}){let{app:s,source:n,catalogue:o}=t,r=o.presets.some(({name:c})=>c===n.name)?null:n;async function a(c,h=!1){let p=await s.send({type:"save_rules",rules:e.options,...c,replace:h},{done:"Saved."});if(p.code==="name_taken"){let d={question:"Replace them?",detail:p.message??"",yes:"Replace"};w(s,d,()=>a(c,!0))}else p.ok&&(s.show(null),await t.refreshCatalogue(),t.load(t.catalogue.saved.find(({name:d})=>d===p.name)??n))}let l=()=>i`
    <form class="stack" @submit=${z(a)}>
      <label class="field">
        <b>Name</b><input name="name" required data-focus autocomplete="off" value=${r?.name??""}>
      </label>
      <label class="field">
        <b>A note for yourself</b><input name="description" autocomplete="off" value=${r?.description??""}>
      </label>
      <p class="problem" role="alert">${s.problem||u}</p>
      <button class="primary">Save</button>
    </form>`;s.show(()=>x(s,"Save these rules",l()))}function qn(t){let{name:e}=t.source;w(t.app,{question:`Delete ${e}?`,detail:"The rules in force and the hands already played stay as they are.",yes:"Delete"},async()=>{await t.app.send({type:"delete_rules",name:e},{done:"Deleted."}),await t.refreshCatalogue()})}function Un(t){let e=a=>Hn(a)?0:a.control==="switch"?2:1,s=({key:a,needs:l})=>t.problemWith(a)||Object.keys(l).every(c=>t.typed[c]===L(l[c])),n=t.fields.filter(s).sort((a,l)=>e(a)-e(l)),o=a=>i`
    <div class="rule-fields">
      ${n.filter(l=>l.common===a).map(l=>Nr(t,l))}
    </div>`,r=a=>{t.showsAll=a.target.open,t.app.draw()};return i`
    <section class="card stack rule-options" aria-labelledby="rule-options">
      <h2 id="rule-options">Options</h2>
      ${o(!0)}
      <details .open=${t.showsAll} @toggle=${r}>
        <summary>More options</summary>
        ${o(!1)}
      </details>
    </section>`}function Kt(t,e){return i`<p class="problem" id="rule-${e}-problem" aria-live="polite">${t.problemWith(e)||u}</p>`}function Nr(t,e){let{key:s,label:n,help:o,standard:r}=e,a=Br[e.control](t,e),l=typeof r=="boolean"?r?"on":"off":L(r);return i`
    <div class="field ${Hn(e)?"wide":""}">
      ${e.control==="switch"?i`<label class="check">${a}<b>${n}</b></label>`:i`<label for="rule-${s}"><b>${n}</b></label>${a}`}
      ${Kt(t,s)}
      <p class="muted" id="rule-${s}-help">
        ${o} ${t.differs(e)?i`<span class="tag">Standard: ${jn(l)}</span>`:u}
      </p>
    </div>`}var Br={switch:Pr,menu:Lr,number:Mn,text:Mn};function Pr(t,{key:e}){return i`
    <input
      type="checkbox" id="rule-${e}" .checked=${t.typed[e]==="true"}
      aria-describedby=${Jt(e)} aria-invalid=${!!t.problemWith(e)}
      @change=${s=>t.edit(e,String($(s).checked))}
    >`}function Lr(t,{key:e,words:s}){return i`
    <select
      id="rule-${e}" aria-describedby=${Jt(e)} aria-invalid=${!!t.problemWith(e)}
      @change=${n=>t.edit(e,$(n).value)}
    >
      ${s.map(n=>i`<option value=${n} .selected=${n===t.typed[e]}>${jn(n)}</option>`)}
    </select>`}function Mn(t,{key:e,words:s,control:n}){return i`
    <input
      id="rule-${e}" .value=${t.typed[e]} list=${s.length?`rule-${e}-words`:u}
      inputmode=${n==="number"?"numeric":"text"} autocomplete="off" autocapitalize="off" spellcheck="false"
      aria-describedby=${Jt(e)} aria-invalid=${!!t.problemWith(e)}
      @input=${o=>t.edit(e,$(o).value)}
    >
    <datalist id="rule-${e}-words">${s.map(o=>i`<option value=${o}></option>`)}</datalist>`}var Hn=t=>Array.isArray(t.standard),Jt=t=>`rule-${t}-problem rule-${t}-help`,jn=t=>t.replace(/_/g," ");function Vn(t){let{app:e}=t,{rules:s,split:n}=e.views.class,o={type:"choose_rules",rules:s.options,name:s.name},r=()=>Q(t,(h,{rules:{options:p,name:d}})=>e.send({...o,split:{rules:p,name:d}},{done:"The room is split from the next hand on."})),a=()=>e.send(o,{done:`Every table plays ${s.name}.`}),l=i`
    <p><span class="tag">A</span> ${s.name} <span class="tag">B</span> ${n?.name}</p>
    <p class="muted">Tables get one at random, and the other in the hand after. Play an even number of hands.</p>
    <button @click=${a}>Stop splitting</button>`,c=i`
    <p class="muted">
      Half the tables keep ${s.name}, and half play the rules in this form. The debrief compares the two.
    </p>
    <button ?disabled=${t.isBroken||t.isInForce} @click=${r}>Split the room</button>
    ${t.isInForce?i`<p class="muted">Change an option or pick another preset first.</p>`:u}`;return i`<section class="card stack"><h2>Run an experiment</h2>${n?l:c}</section>`}var T=null;function Wn(t){return T||Jn(t),Ir(t)}function Kn(t){let{phase:e,split:s}=t.views.class,n=T;return!(location.hash==="#rules"&&(e==="lobby"||e==="results")&&!s)||!(n instanceof le)||!n.preview||n.isInForce?[]:[{label:"Use these rules",key:"",run:()=>Q(n,Wt)}]}async function Jn(t){T="opening",T=await ct().then(e=>new le(t,e),e=>e),t.draw()}function Ir(t){return T instanceof Error?i`<p class="problem" role="alert">${T.message} <button @click=${()=>Jn(t)}>Try again</button></p>`:T instanceof le?(T.followTheClass(),T.keepFresh(),i`
    <div class="rules-editor">
      ${Fr(T)}
      <div class="rule-preview stack">${Dr(T)}${Vn(T)}${qr(T)}</div>
      ${Un(T)}
    </div>`):i`<p class="muted">Loading the rules…</p>`}function Fr(t){let{games:e,presets:s,saved:n}=t.catalogue,o=[...s,...n],r=t.edited?null:o.find(c=>JSON.stringify(c)===JSON.stringify(t.source)),a=c=>t.load(o[Number($(c).value)]),l=(c,h)=>i`
    <optgroup label=${c}>
      ${h.map(p=>i`<option value=${o.indexOf(p)} .selected=${p===r}>${p.name}</option>`)}
    </optgroup>`;return i`
    <section class="card stack rule-source" aria-label="Presets and saved rules">
      <div class="field">
        <label for="rule-source"><b>Start from</b></label>
        <select id="rule-source" @change=${a}>
          <option disabled ?hidden=${!!r} .selected=${!r}>
            ${t.source.name}${t.edited?", changed":""}
          </option>
          ${n.length?l("Saved by you",n):u}
          ${e.map(({game:c,title:h})=>l(h,s.filter(p=>p.game===c)))}
        </select>
        <p class="muted">${t.source.description}</p>
      </div>
      <div class="row">
        <button @click=${()=>Q(t,Dn)}>Save…</button>
        <button @click=${()=>Q(t,In)}>Download</button>
        ${ae("Upload\u2026",c=>Fn(t,c))}
        ${r&&n.includes(r)?i`<button class="quiet" @click=${()=>qn(t)}>Delete…</button>`:u}
      </div>
    </section>`}function Dr(t){let{preview:e,isBroken:s}=t,n=t.app.views.class.rules.name;return i`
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
      ${Kt(t,"students")}
      <p class="problem" role="alert">${t.trouble||u}</p>
      <button class="primary" @click=${()=>Q(t,Wt)}>Use for the next hand</button>
      <p class="muted">
        ${t.isInForce?i`<span class="tag">In force</span> The next hand uses these rules.`:i`<span class="tag waiting">Not used yet</span> The next hand is still <button class="quiet inline" @click=${()=>t.load(t.inForce())}>${n}</button>`}
      </p>
    </section>`}function qr({preview:t}){return t?i`
    <div class="stack rule-reading">
      <h2>What students read: ${t.rules.name}</h2>
      ${Nn(t.rules)}
    </div>`:u}function Yn(t){let{phase:e}=t.views.class,[s,n]=Mr(t);return i`
    <section class="card now" aria-label="Now">
      <div>
        <h2>${s}</h2>
        <p class="muted">${n}</p>
      </div>
      <p class="clock">${e==="countdown"||e==="playing"?It(Zs(t)):u}</p>
      ${tt(t,[...Kn(t),...Re(t)])}
    </section>`}function Mr(t){let{people:e,class:s}=t.views,{phase:n,hand:o}=s;if(n==="ended")return["The class has ended",i`Its downloads are under <a href="#results">Results</a>.`];if(o?.paused)return[`${Te(o)} is paused`,o.paused.message];if(o&&n==="countdown")return[`Dealing ${Te(o).toLowerCase()}`,"Phones are waking up."];if(o&&n==="playing"){let f=Y(t.views),v=f.filter(H=>H.state==="playing").length,k=v===f.length?b(v,"table"):`${v} of ${f.length} tables`;return[`${Te(o)} is being played`,`${o.rules.name} \xB7 ${k} trading`]}let r=M(t.views),a=r.filter(f=>f.ready).length,[l,c]=[e.usual_seconds,e.longest_seconds].map(f=>It(f*1e3)),h=l===c?`${l} a hand`:`usually ${l} a hand, ${c} at most`,p=r.length?`${_(a)} of ${_(r.length)} ready`:"Waiting for students";return[`${o?`${Te(o)} ${o.void?"was voided":"is over"} \xB7 `:""}${p}`,i`Next: <a href="#rules">${s.rules.name}${s.split?` against ${s.split.name}`:""}</a> · ${h}`]}var zn="/console/roster",Ur=4e3,Gn=(t="")=>({code:t,report:null,showsNames:!1,search:"",upload:null,reading:"",uploadProblem:"",problem:""}),g=Gn(),Yt=0,zt=0;addEventListener("hashchange",()=>Xn(""));function Xn(t){Object.assign(g,Gn(t)),Yt+=1,clearTimeout(zt)}function Qn(t){g.code!==t.views.class.code&&(Xn(t.views.class.code),lt(t))}async function lt(t){let e=++Yt;clearTimeout(zt);let s=await C(zn+(g.showsNames?"?names":"")).catch(n=>n);e===Yt&&(g.problem=s instanceof Error?s.message:"",s.code===g.code&&(g.report=s),Zn(t),t.draw())}function Zn(t){zt=setTimeout(()=>(document.hidden||t.views.class.clock_rate?Zn:lt)(t),Ur)}function ht(t,e){Object.assign(g,{showsNames:e,search:""}),!e&&g.report&&(g.report.names=null),t.draw(),lt(t)}async function O(t,e,s){let{ok:n}=await t.send(e,{done:s});return g.code&&await lt(t),n}async function eo(t,e,s){Object.assign(g,{upload:null,uploadProblem:"",reading:e.name}),t.draw();let n=await ce(`${zn}/upload`,e,s).catch(o=>o);g.reading===e.name&&(g.reading="",n instanceof Error?g.uploadProblem=n.message:g.upload={...n,file:e.name},t.draw())}function Be({id:t,email:e,login:s}){return[t,e||s].filter(Boolean).join(" \xB7 ")}var Hr={canvas:"Canvas",moodle:"Moodle"};function to(t,e){let s=Object.entries(Hr).map(([n,o])=>{let{written:r,unwritten:a,match_by:l}=e.gradebooks[n],c=`File for ${o}`,h=`${b(r,"student")}${r&&l?`. Map them by \u201C${l}\u201D.`:""}`;return i`
      ${r?Qe(t,`/console/classes/${e.code}/export.${n}`,c,h):i`<button class="button download" disabled>${c} <small class="muted">${h}</small></button>`}
      ${a?jr(t,e,n,`${a} not in the ${o} file`):u}`});return i`<section class="card stack" aria-label="Gradebook"><h2>Gradebook</h2>${s}</section>`}function jr(t,{names:e},s,n){let o=e?.unwritten[s].map(({player:r,who:a,score:l,reason:c})=>i`<li><b>${[r,a].filter(Boolean).join(", ")}</b> (score ${l}) <span class="muted">${c}</span></li>`);return i`
    <details class="missing">
      <summary>${n}</summary>
      ${o?i`<ul class="plain-list stack scrolling" tabindex="0">${o}</ul>`:i`<button class="quiet" @click=${()=>ht(t,!0)}>Show who they are</button>`}
    </details>`}var Gt=6,Vr=2,Wr=[["name","Name"],["id","Student ID"],["email","E-mail"],["login","Login"],["section","Section"]],Kr={question:"Stop using this roster?",detail:"What students typed is kept, and matches any roster that you upload later.",yes:"Stop using it"};function so(t,e){let s=t.views.class.settings.ask_identity,n=()=>t.send({type:"configure",ask_identity:!s},{done:"Saved."}),o=()=>O(t,{type:"use_roster",upload:null},"The class has no roster now."),r=ae(e.enrolled?"Upload another":"Upload a roster",l=>eo(t,l,e.max_upload_bytes),e.enrolled||g.upload?"":"primary"),a=e.enrolled?`${b(e.enrolled,"student")} on the roster.`:"Export your gradebook from Canvas or Moodle, or use a list of your own, as CSV or Excel.";return i`
    <section class="card stack" aria-label="Roster">
      <div class="spread wrapping">
        <h2>Roster</h2>
        <div class="row">
          ${e.enrolled?i`<button class="quiet" @click=${()=>w(t,Kr,o)}>Stop using it</button>`:u}
          ${r}
        </div>
      </div>
      <p class="muted" role="status">${g.reading?`Reading ${g.reading}\u2026`:a}</p>
      <p class="problem" role="alert">${g.uploadProblem||u}</p>
      ${g.upload?Jr(t,g.upload):u}
      <label class="check">
        <input type="checkbox" .checked=${s} @change=${n}> Ask students for their ID or e-mail address
      </label>
      ${e.enrolled&&!s?i`<p class="problem">Students are matched by what they type, so tick this box too.</p>`:u}
    </section>`}function Jr(t,{upload:e,file:s,columns:n,notes:o,students:r}){let a=()=>{g.upload=null,t.draw()},l=async()=>{if(!await O(t,{type:"use_roster",upload:e},"The roster is in use."))return;a();let{phase:c,settings:h}=t.views.class;c!=="ended"&&!h.ask_identity&&t.send({type:"configure",ask_identity:!0},{done:"The roster is in use, and phones ask for an ID."})};return i`
    <section class="understood stack" aria-label="What Pit understood">
      <h3>${b(r.length,"student")} in ${s}</h3>
      <ul class="plain-list row">
        ${n.map(([c,h])=>i`<li><b>${c}</b> from “${h}”</li>`)}
      </ul>
      ${o.length?i`<ul class="problem plain-list">${o.map(c=>i`<li>${c}</li>`)}</ul>`:u}
      ${Yr(r)}
      <div class="row">
        <button class="primary" @click=${l}>Use this roster</button>
        <button @click=${a}>Cancel</button>
      </div>
    </section>`}function Yr(t){let e=Wr.filter(([o])=>t.some(r=>r[o])),s=o=>o.map(r=>i`<tr>${e.map(([a])=>i`<td>${r[a]}</td>`)}</tr>`),n=Math.max(0,t.length-Gt-Vr);return i`
    <div class="scrolling" tabindex="0" role="group" aria-label="The first and last students">
      <table class="listing">
        <tr>${e.map(([,o])=>i`<th scope="col">${o}</th>`)}</tr>
        ${s(t.slice(0,Gt))}
        ${n?i`<tr><td class="muted" colspan=${e.length}>and ${n} more</td></tr>`:u}
        ${s(t.slice(Gt+n))}
      </table>
    </div>`}var zr=5,Gr=.15;function Xt({hands:t,actions:e,answers:s}){return!t&&!s?"Has not taken part.":`${b(t,"hand")}, ${b(e,"action")}${s?`, ${b(s,"answer")}`:""}.`}function Qt(t,e){let{edition:s,enrolled:n,names:o}=g.report??{},r=n?o?.rows??[]:[],a=no(r,e.typed||e.name),l=p=>{a=no(r,$(p).value||e.typed||e.name),t.draw()},c=(p,d)=>async()=>await O(t,{...p,student:e.student},d)&&t.show(null),h=p=>i`
    <button class="button download candidate" @click=${c({type:"match_student",row:p,edition:s},"Matched.")}>
      ${r[p].name}
      <small class="muted">${Be(r[p])}${r[p].students.length?" \xB7 has a player already":""}</small>
    </button>`;t.show(()=>g.showsNames?x(t,`Who is ${e.name}?`,i`
            <p class="muted typed">${e.typed?`They typed \u201C${e.typed}\u201D.`:"They typed nothing."} ${Xt(e)}</p>
            <p class="problem" role="alert">${t.problem||u}</p>
            ${r.length?i`<input type="search" data-focus aria-label="Search the roster" placeholder="Search the roster" @input=${l}>`:u}
            ${a.map(h)}
            <div class="row">
              <button @click=${c({type:"match_student",row:null,edition:s},`${e.name} gets no grade.`)}>Leave out</button>
              ${e.verdict==="chosen"?i`<button @click=${c({type:"undo_match"},"Undone.")}>Go by what they typed</button>`:u}
            </div>`):u)}function no(t,e){let s=oo(e),n=Array.from(s,(r,a)=>s.slice(a,a+2)),o=t.map(r=>{let a=oo(`${r.name}|${r.id}|${r.email}|${r.login}`);return n.filter(c=>a.includes(c)).length/(n.length||1)+Number(a.includes(s))+(r.students.length?0:Gr)});return[...t.keys()].sort((r,a)=>o[a]-o[r]).slice(0,zr)}function oo(t){return t.normalize("NFKD").replace(/[\s\p{M}]/gu,"").toLowerCase()}var Zt=500,ro=["duplicate","unknown","nameless"];function io(t,e){let s=(...o)=>o.reduce((r,a)=>r+(e.verdicts[a]??0),0),n=[[s("matched","chosen"),e.enrolled?"matched":"gave an ID"],[s(...ro),"to resolve"],[s("left_out","banned"),"left out"],[e.absent,"absent"]];return i`
    <section class="card stack" aria-label="Students">
      <div class="spread wrapping">
        <h2>Students</h2>
        <button @click=${()=>ht(t,!g.showsNames)}>${g.showsNames?"Hide":"Show"} names and IDs</button>
      </div>
      <ul class="plain-list counts">
        ${n.map(([o,r])=>i`<li><b>${_(o)}</b> ${r}</li>`)}
      </ul>
      ${e.names?Xr(t,e,e.names):i`<p class="muted">Names stay hidden until you ask, in case this screen is on the projector.</p>`}
    </section>`}function Xr(t,e,{rows:s,players:n}){let o=g.search.toLowerCase().split(/\s+/),r=(...d)=>o.every(f=>d.join(" ").toLowerCase().includes(f)),a=new Map(n.map(d=>[d.student,d])),l=d=>d.students.flatMap(f=>a.get(f)??[]),c=(d,f)=>{let v=f.flatMap(k=>n.filter(H=>H.verdict===k)).filter(({name:k,typed:H})=>r(k,H)).map(k=>Qr(t,e,k,k.row===null?null:s[k.row]));return v.length?i`<h3>${d}</h3><ul class="plain-list scrolling" aria-label=${d}>${v}</ul>`:u},h=s.filter(d=>r(d.name,d.id,d.email,d.login,d.section,...l(d).map(({name:f})=>f)));return i`
    <input type="search" aria-label="Find a student" placeholder="Find by name, ID or alias" @input=${d=>{g.search=$(d).value,t.draw()}}>
    ${c("To resolve",ro)} ${c("Left out",["left_out","banned"])}
    <h3>Scores, out of ${e.rule.points}</h3>
    ${h.length?i`
          <div class="scrolling" tabindex="0" role="group" aria-label="Scores">
            <table class="listing">
              <tr>
                <th scope="col">Student</th><th scope="col">Played as</th>
                ${["Hands","Actions","Answers"].map(d=>i`<th scope="col" class="figure wide">${d}</th>`)}
                <th scope="col" class="figure">Score</th>
              </tr>
              ${h.slice(0,Zt).map(d=>Zr(t,e,d,l(d)))}
            </table>
          </div>`:i`<p class="muted">${g.search?"Nobody here fits that.":"Nobody has given an ID yet."}</p>`}
    ${h.length>Zt?i`<p class="muted">Search to find ${b(h.length-Zt,"other")}.</p>`:u}`}function Qr(t,{edition:e,enrolled:s},n,o){let{student:r,name:a,typed:l,verdict:c}=n,h=(f,v)=>i`<button @click=${v}>${f}<span class="unseen">: ${a}</span></button>`,p=(f,v)=>()=>O(t,{type:"match_student",student:r,row:f,edition:e},v),d=o?.students.map(f=>t.views.people.students[f]?.name).join(" and ");return i`
    <li class="spread wrapping unplaced">
      <div>
        <p><b>${a}</b>${l?i` typed “${l}”`:u}</p>
        <p class="muted">${Xt(n)}</p>
        <p class="muted">${o?`${d} already counts as ${o.name||Be(o)}.`:n.why}</p>
      </div>
      <div class="row">
        ${o&&s?h("Same student",p(n.row,"Both count as one student.")):u}
        ${s?h("Match",()=>Qt(t,n)):u}
        ${c==="left_out"?h("Undo",()=>O(t,{type:"undo_match",student:r},"Undone.")):c==="banned"?u:h("Leave out",p(null,`${a} gets no grade.`))}
      </div>
    </li>`}function Zr(t,{rule:e},s,n){let o=n.length>0;return i`
    <tr>
      <th scope="row">${s.name} <small class="muted">${Be(s)}</small></th>
      <td>
        ${n.map(r=>i`<button class="quiet" @click=${()=>Qt(t,r)}>${r.name}</button>`)}
        ${o?u:i`<span class="muted">Absent</span>`}
      </td>
      ${[s.hands,s.actions,s.answers].map(r=>i`<td class="figure wide">${o?_(r):""}</td>`)}
      <td class="figure"><b>${o||e.zero_for_absent?s.score:""}</b></td>
    </tr>`}var ei={hands:["Hands played","with an action of their own"],actions:["Actions","quotes, takes and passes"],answers:["Questions answered","right or wrong"],profit:["Profit","by rank; much of it is luck"]};function ao(t,e){let{rule:s,parts:n}=e,o=async a=>{let l=$(a);if(!l.reportValidity())return;let c=l.type==="number"?l.value?l.valueAsNumber:null:l.value,h=l.type==="checkbox"?l.checked:c;await O(t,{type:"set_grade_rule",[l.name]:h},"Saved.")||(l[l.type==="checkbox"?"checked":"value"]=s[l.name]??"")},r=([a,[l,c]])=>i`
    <tr>
      <th scope="row">${l} <small class="muted">${c}</small></th>
      <td><input type="number" name="${a}_weight" aria-label="${l}: weight" required min="0" max="100" .value=${s[`${a}_weight`]}></td>
      <td>
        ${a==="profit"?i`<span class="muted">1st</span>`:i`<input type="number" name="${a}_target" aria-label="${l}: full marks at" min="1" max="10000"
                placeholder=${n[a].target||"all"} .value=${s[`${a}_target`]??""}>`}
      </td>
      <td class="figure">${_(Math.round(n[a].share*s.points*100)/100)}</td>
    </tr>`;return i`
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
        ${Object.entries(ei).map(r)}
      </table>
      <p class="muted">
        An empty “Full at” follows the class. A part that nobody has had a chance at gives its points to the others.
        Practice hands and automatic quotes never count.
      </p>
      <label class="check">
        <input type="checkbox" name="zero_for_absent" .checked=${s.zero_for_absent}> Give absent students 0, not a blank
      </label>
      ${ti(e)}
    </section>`}function ti({bands:t,rule:e}){let s=Math.max(1,...t),n=r=>_(r*e.points/t.length),o=t.map((r,a)=>i`
      <tr>
        <th scope="row">${n(a)} to ${n(a+1)}</th>
        <td><span class="band" style="width: ${80*r/s}%"></span> ${_(r)}</td>
      </tr>`);return i`<table class="bands"><caption>Students by score</caption>${o.reverse()}</table>`}function co(t){Qn(t);let{report:e}=g,s=t.views.class.rehearsal?"This is a rehearsal, so nobody in it gets a grade.":"";return i`
    <p class="problem" role="alert">${g.problem||s||u}</p>
    ${e?i`
          <div class="roster">
            <div class="stack">${so(t,e)} ${io(t,e)}</div>
            <div class="stack">${to(t,e)} ${ao(t,e)}</div>
          </div>`:i`<p class="muted" role="status">Counting who took part…</p>`}`}var si={question:"Sign out all other browsers?",detail:"This one stays signed in. Links that have not been used yet stop working.",yes:"Sign them out"};function lo(t){let e=s=>{let n=s.target;s.preventDefault(),w(t,si,()=>n.submit())};return i`
    <div class="card field">
      <b>Sign-ins</b>
      <span class="muted">A browser stays signed in for a year, even on a lecture hall's computer.</span>
      ${nt(t)}
      <form class="field" method="post" action="/console/sign-out-others" @submit=${e}>
        <button>Sign out other browsers</button>
      </form>
    </div>`}function ho(t){let{settings:e}=t.views.class,s=r=>t.send({type:"configure",...r},{done:"Saved."}),n=r=>s({title:$(r).value}),o=(r,a,l)=>i`
    <fieldset class="card">
      <legend>${a}</legend>
      ${l.map(([c,h])=>i`
          <label class="check">
            <input type="radio" name=${r} .checked=${e[r]===c} @change=${()=>s({[r]:c})}>
            ${h}
          </label>`)}
    </fieldset>`;return i`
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
      ${lo(t)}
      ${ni(t)}
    </div>`}function ni(t){let{open:e,others:s}=t.views.console.folders;return i`
    <div class="card field folders">
      <b>Where your classes are kept</b>
      <code>${e}</code>
      <span class="muted">To back them up, stop Pit and copy this folder.</span>
      ${s.map(n=>i`
          <span>Another copy of Python has left classes in this folder. To see them, start Pit with it as <code>--data</code>.</span>
          <code>${n}</code>`)}
    </div>`}function uo(t,e){let s="",n=!1,o=async(a,l)=>{(await t.send({...a,student:e},{done:l})).ok&&t.show(null)},r=async()=>{s=(await t.send({type:"issue_code",student:e})).one_time_code??""};t.show(()=>{let a=t.views.people.students[e];if(!a)return u;s&&(n||=a.away);let l=i`
      <p class="code">${Xs(s)}</p>
      <p class="muted">On the new phone they scan the QR code and tap “I have a rejoin code”. It works once, for whoever types it first.</p>`,c=a.away&&a.table&&!a.bot;return x(t,a.name,i`
        <p class="muted">Bank ${ze(a.bank_cents)}${a.rank?`, ${Gs(a.rank)}`:""}</p>
        <p class="problem" role="alert">${t.problem||u}</p>
        <form class="inline-form" @submit=${z(({name:h})=>o({type:"rename",name:h},"Renamed."))}>
          <label class="field">
            New name
            <input name="name" placeholder="Leave empty for a made-up name" maxlength=${t.views.class.max_name_length} autocomplete="off">
          </label>
          <button>Rename</button>
        </form>
        ${oi(t,a,o)}
        ${a.bot?u:i`<button @click=${r}>Get a code for a new phone</button>`}
        ${s?l:u}
        ${n&&!a.away?i`<p role="status"><span class="tag">✓ They are connected again</span></p>`:u}
        ${c?i`<button @click=${()=>o({type:"hand_to_bot"},"A bot has the seat. This hand will not count for them.")}>
                Let a bot finish this hand
              </button>`:u}
        <div class="row">${ri(t,a,o)}</div>`)})}function oi(t,e,s){let{next_tables:n,students:o,largest_table:r}=t.views.people,a=n.filter(h=>!h.students.includes(e.id));if(a.length===n.length)return u;let l=(h,p)=>i`<option value=${JSON.stringify(h)}>${p}</option>`,c=z(({place:h})=>s({type:"move",...JSON.parse(h)},"Moved, from the next deal on."));return i`
    <form class="inline-form" @submit=${c}>
      <label class="field">
        Seat at the next deal
        <select name="place">
          ${a.map(({number:h,students:p})=>i`
              <optgroup label="Table ${h}">
                ${p.length<r?l({table:h},`Join table ${h}`):u}
                ${p.map(d=>l({swap_with:d},`Swap with ${o[d].name}`))}
              </optgroup>`)}
          ${l({table:null},"A new table")}
        </select>
      </label>
      <button>Move</button>
    </form>`}function ri(t,{name:e,status:s,bot:n},o){if(s==="banned")return i`<button @click=${()=>o({type:"remove"},"They may join again.")}>Lift the ban</button>`;let r=(a,l,c)=>i`<button @click=${()=>w(t,{question:`${a} ${e}?`,detail:l,yes:a},()=>o({type:"remove",ban:c},""))}>${a}</button>`;return[s==="in"?r("Remove",n?"It gets no seat at the next deal.":"They stop trading at once, and may join again.",!1):u,n?u:r("Ban","Their browser cannot join again. To keep out another browser too, lock joining.",!0)]}var ii=10,ai=["away","idle","not ready"],es="",Z="";function po(t){let{people:e,class:s}=t.views;if(!Object.keys(e.students).length)return li(t);let n=s.phase==="playing",o=M(t.views).map(h=>ts(h,n));o.includes(Z)||(Z="");let r=h=>h.name.toLowerCase().includes(es.trim().toLowerCase())&&(!Z||ts(h,n)===Z),a=hi(t).map(h=>({...h,students:h.students.filter(r)})).filter(h=>h.students.length),l=h=>{es=$(h).value,t.draw()},c=()=>t.send({type:"reshuffle"},{done:"Reshuffled, from the next deal on."});return i`
    <section class="stack">
      <div class="spread wrapping">
        <div class="row headcount">
          <h2>${b(o.length,"player")}</h2>
          ${ai.map(h=>ci(t,h,o))}
        </div>
        <div class="row class-tools">
          <input type="search" aria-label="Find a student" placeholder="Find a student" .value=${es} @input=${l}>
          <button ?disabled=${s.phase==="ended"} @click=${c}>Reshuffle</button>
          <button ?disabled=${s.phase==="ended"} @click=${()=>t.send({type:"add_bots"})}>Add a bot</button>
        </div>
      </div>
      <div class="tables">${a.map(h=>ui(t,h))}</div>
      ${a.length?u:i`<p class="muted">Nobody has a name like that.</p>`}
    </section>`}function ci(t,e,s){let n=s.filter(r=>r===e).length;return n?i`<button class="filter" aria-pressed=${Z===e} @click=${()=>{Z=Z===e?"":e,t.draw()}}>${_(n)} ${e}</button>`:u}function li(t){return i`
    <section class="card stack empty">
      <h2>Nobody has joined yet</h2>
      <p>Students scan the QR code, and are seated as they come.</p>
      <p>Then deal hand by hand, or let a <a href="#lessons">lesson plan</a> lead you through the class.</p>
      <h3>First time?</h3>
      <p>Bots can stand in for a class. Join them on your own phone, or just watch.</p>
      <div class="row">${Ge(t)}</div>
    </section>`}function hi(t){let{people:e,class:s}=t.views,n=Object.values(e.students),o=s.phase==="playing",r=o?Y(t.views).map(({number:c,players:h,state:p})=>{let d=n.filter(v=>v.table===c),f=p==="playing"?"":p;return{title:`Table ${c}`,note:f,students:d,bots:h.length-d.length}}):e.next_tables.map(({number:c,students:h,bots:p})=>({title:`Table ${c}`,students:h.map(d=>e.students[d]),bots:p})),a=new Set(r.flatMap(c=>c.students)),l=n.filter(c=>!a.has(c));return[...r,{title:o?"Not in this hand":"Away, so not seated",students:l.filter(c=>c.status==="in")},{title:"Out of the class",students:l.filter(c=>c.status!=="in")}]}function ui(t,{title:e,note:s,students:n,bots:o}){let r=t.views.class.phase==="playing";return i`
    <section class="card group ${n.length>ii?"crowd":""}">
      <div class="spread"><h3>${e}</h3><span class="muted">${s}</span></div>
      ${n.map(a=>{let l=ts(a,r);return i`
          <button class="student" @click=${()=>uo(t,a.id)}>
            <span class="clipped" dir="auto">${a.name}</span> <span class="state ${l.replace(" ","-")}">${l}</span>
          </button>`})}
      ${o?i`<p class="muted">and ${b(o,"bot")} to fill the table</p>`:u}
    </section>`}function ts({status:t,bot:e,away:s,idle:n,ready:o},r){return t!=="in"?t:e?"bot":s?"away":r?n?"idle":"":o?"ready":"not ready"}var ss={class:{label:"Class",draw:t=>i`<div class="columns">${po(t)}${bn(t)}</div>`},lessons:{label:"Lessons",draw:On},rules:{label:"Rules",draw:Wn},results:{label:"Results",draw:mn},roster:{label:"Roster",draw:co},settings:{label:"Settings",draw:ho},past:{label:"All classes",draw:gn}},fo=new Ye("console",di);vn(fo);addEventListener("hashchange",()=>fo.draw());function di(t){let e=t.views.class,s=Object.keys(ss).find(o=>location.hash===`#${o}`)??"class",n=t.dialog?null:t.notice;return i`
    <header class="bar">
      <h1 class="clipped">Pit <span>${e.settings.title||"console"} · ${e.code}</span></h1>
      <a class="button" href="/projector/${e.code}" target="pit-projector">${Ne?"Back to":"Open"} the projector</a>
    </header>
    <main class="stack">
      ${$n(t)??Yn(t)} ${cn(t)} ${hn(t)}
      <nav class="tabs" aria-label="Sections">
        ${Object.entries(ss).map(([o,{label:r}])=>i`<a href="#${o}" aria-current=${o===s?"page":"false"}>${r}</a>`)}
      </nav>
      ${ss[s].draw(t)}
    </main>
    <p class="toast ${n?.kind??""}" role="status">${n?.text??u}</p>`}
