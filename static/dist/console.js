var ro=Object.defineProperty;var ao=(t,e)=>{for(var s in e)ro(t,s,{get:e[s],enumerable:!0})};var Pe=class{constructor(e){this.closeSheet=e,this.sheets=0,this.closedAt=-1e3,this.entry=Be(),addEventListener("popstate",()=>this.moved())}follow(e){e<this.sheets&&(this.closedAt=performance.now()),e>this.sheets&&this.addEntriesUpTo(e+1),this.sheets=e}addEntriesUpTo(e){history.scrollRestoration="manual";let s=Be().depth??0;history.replaceState({depth:s},"");for(let n=s+1;n<=e;n++)history.pushState({depth:n},"");this.entry=Be()}moved(){let[e,s]=[this.entry,Be()];this.entry=s;let n=s.address===e.address&&s.depth!==void 0&&s.depth<(e.depth??0);this.sheets?(this.closeSheet(),this.follow(this.sheets-1)):n&&performance.now()-this.closedAt>1e3&&history.back()}};function Be(){return{address:location.href,depth:history.state?.depth}}var Le;var ht=!1;addEventListener("mousedown",()=>{ht=!0});addEventListener("keydown",({key:t})=>{t==="Tab"&&(ht=!1,document.documentElement.classList.add("by-keyboard"))});function es({key:t,target:e}){return t!==" "||!(e instanceof Element)?!1:e.matches("button, summary, [type=checkbox], [type=radio]")?!ht:e.matches("input, select, textarea")}function ts(t,e){let s=document.activeElement,n=!e&&Le!==void 0,o=ss(n?Le:s);Le=e?Le??s:void 0,t(),!(s===document.body&&!n)&&queueMicrotask(()=>{for(let i of[...o,document.querySelector("main")]){if(!document.activeElement?.matches("body, :disabled"))return;i?.focus({preventScroll:!0})}})}function ss(t){return t instanceof HTMLElement?[t,...ss(t.parentElement)]:[]}var E=Object.create(null);E.open="0";E.close="1";E.ping="2";E.pong="3";E.message="4";E.upgrade="5";E.noop="6";var le=Object.create(null);Object.keys(E).forEach(t=>{le[E[t]]=t});var he={type:"error",data:"parser error"};var is=typeof Blob=="function"||typeof Blob<"u"&&Object.prototype.toString.call(Blob)==="[object BlobConstructor]",rs=typeof ArrayBuffer=="function",as=t=>typeof ArrayBuffer.isView=="function"?ArrayBuffer.isView(t):t&&t.buffer instanceof ArrayBuffer,ue=({type:t,data:e},s,n)=>is&&e instanceof Blob?s?n(e):ns(e,n):rs&&(e instanceof ArrayBuffer||as(e))?s?n(e):ns(new Blob([e]),n):n(E[t]+(e||"")),ns=(t,e)=>{let s=new FileReader;return s.onload=function(){let n=s.result.split(",")[1];e("b"+(n||""))},s.readAsDataURL(t)};function os(t){return t instanceof Uint8Array?t:t instanceof ArrayBuffer?new Uint8Array(t):new Uint8Array(t.buffer,t.byteOffset,t.byteLength)}var ut;function cs(t,e){if(is&&t.data instanceof Blob)return t.data.arrayBuffer().then(os).then(e);if(rs&&(t.data instanceof ArrayBuffer||as(t.data)))return e(os(t.data));ue(t,!1,s=>{ut||(ut=new TextEncoder),e(ut.encode(s))})}var ls="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",de=typeof Uint8Array>"u"?[]:new Uint8Array(256);for(let t=0;t<ls.length;t++)de[ls.charCodeAt(t)]=t;var hs=t=>{let e=t.length*.75,s=t.length,n,o=0,i,r,l,c;t[t.length-1]==="="&&(e--,t[t.length-2]==="="&&e--);let h=new ArrayBuffer(e),p=new Uint8Array(h);for(n=0;n<s;n+=4)i=de[t.charCodeAt(n)],r=de[t.charCodeAt(n+1)],l=de[t.charCodeAt(n+2)],c=de[t.charCodeAt(n+3)],p[o++]=i<<2|r>>4,p[o++]=(r&15)<<4|l>>2,p[o++]=(l&3)<<6|c&63;return h};var co=typeof ArrayBuffer=="function",pe=(t,e)=>{if(typeof t!="string")return{type:"message",data:us(t,e)};let s=t.charAt(0);return s==="b"?{type:"message",data:lo(t.substring(1),e)}:le[s]?t.length>1?{type:le[s],data:t.substring(1)}:{type:le[s]}:he},lo=(t,e)=>{if(co){let s=hs(t);return us(s,e)}else return{base64:!0,data:t}},us=(t,e)=>e==="blob"?t instanceof Blob?t:new Blob([t]):t instanceof ArrayBuffer?t:t.buffer;var ds="",ps=(t,e)=>{let s=t.length,n=new Array(s),o=0;t.forEach((i,r)=>{ue(i,!1,l=>{n[r]=l,++o===s&&e(n.join(ds))})})},fs=(t,e)=>{let s=t.split(ds),n=[];for(let o=0;o<s.length;o++){let i=pe(s[o],e);if(n.push(i),i.type==="error")break}return n};function ms(){return new TransformStream({transform(t,e){cs(t,s=>{let n=s.length,o;if(n<126)o=new Uint8Array(1),new DataView(o.buffer).setUint8(0,n);else if(n<65536){o=new Uint8Array(3);let i=new DataView(o.buffer);i.setUint8(0,126),i.setUint16(1,n)}else{o=new Uint8Array(9);let i=new DataView(o.buffer);i.setUint8(0,127),i.setBigUint64(1,BigInt(n))}t.data&&typeof t.data!="string"&&(o[0]|=128),e.enqueue(o),e.enqueue(s)})}})}var dt;function Ie(t){return t.reduce((e,s)=>e+s.length,0)}function Fe(t,e){if(t[0].length===e)return t.shift();let s=new Uint8Array(e),n=0;for(let o=0;o<e;o++)s[o]=t[0][n++],n===t[0].length&&(t.shift(),n=0);return t.length&&n<t[0].length&&(t[0]=t[0].slice(n)),s}function gs(t,e){dt||(dt=new TextDecoder);let s=[],n=0,o=-1,i=!1;return new TransformStream({transform(r,l){for(s.push(r);;){if(n===0){if(Ie(s)<1)break;let c=Fe(s,1);i=(c[0]&128)===128,o=c[0]&127,o<126?n=3:o===126?n=1:n=2}else if(n===1){if(Ie(s)<2)break;let c=Fe(s,2);o=new DataView(c.buffer,c.byteOffset,c.length).getUint16(0),n=3}else if(n===2){if(Ie(s)<8)break;let c=Fe(s,8),h=new DataView(c.buffer,c.byteOffset,c.length),p=h.getUint32(0);if(p>Math.pow(2,21)-1){l.enqueue(he);break}o=p*Math.pow(2,32)+h.getUint32(4),n=3}else{if(Ie(s)<o)break;let c=Fe(s,o);l.enqueue(pe(i?c:dt.decode(c),e)),n=0}if(o===0||o>t){l.enqueue(he);break}}}})}var pt=4;function b(t){if(t)return ho(t)}function ho(t){for(var e in b.prototype)t[e]=b.prototype[e];return t}b.prototype.on=b.prototype.addEventListener=function(t,e){return this._callbacks=this._callbacks||{},(this._callbacks["$"+t]=this._callbacks["$"+t]||[]).push(e),this};b.prototype.once=function(t,e){function s(){this.off(t,s),e.apply(this,arguments)}return s.fn=e,this.on(t,s),this};b.prototype.off=b.prototype.removeListener=b.prototype.removeAllListeners=b.prototype.removeEventListener=function(t,e){if(this._callbacks=this._callbacks||{},arguments.length==0)return this._callbacks={},this;var s=this._callbacks["$"+t];if(!s)return this;if(arguments.length==1)return delete this._callbacks["$"+t],this;for(var n,o=0;o<s.length;o++)if(n=s[o],n===e||n.fn===e){s.splice(o,1);break}return s.length===0&&delete this._callbacks["$"+t],this};b.prototype.emit=function(t){this._callbacks=this._callbacks||{};for(var e=new Array(arguments.length-1),s=this._callbacks["$"+t],n=1;n<arguments.length;n++)e[n-1]=arguments[n];if(s){s=s.slice(0);for(var n=0,o=s.length;n<o;++n)s[n].apply(this,e)}return this};b.prototype.emitReserved=b.prototype.emit;b.prototype.listeners=function(t){return this._callbacks=this._callbacks||{},this._callbacks["$"+t]||[]};b.prototype.hasListeners=function(t){return!!this.listeners(t).length};var N=typeof Promise=="function"&&typeof Promise.resolve=="function"?e=>Promise.resolve().then(e):(e,s)=>s(e,0),x=typeof self<"u"?self:typeof window<"u"?window:Function("return this")(),ys="arraybuffer";function De(t,...e){return e.reduce((s,n)=>(t.hasOwnProperty(n)&&(s[n]=t[n]),s),{})}var uo=x.setTimeout,po=x.clearTimeout;function R(t,e){e.useNativeTimers?(t.setTimeoutFn=uo.bind(x),t.clearTimeoutFn=po.bind(x)):(t.setTimeoutFn=x.setTimeout.bind(x),t.clearTimeoutFn=x.clearTimeout.bind(x))}function bs(t){var e;return typeof t=="string"?fo(t):Math.ceil(((e=t.byteLength)!==null&&e!==void 0?e:t.size)/3)*4}function fo(t){let e=0,s=0;for(let n=0,o=t.length;n<o;n++)e=t.charCodeAt(n),e<128?s+=1:e<2048?s+=2:e<55296||e>=57344?s+=3:(n++,s+=4);return s}function Me(){return Date.now().toString(36).substring(3)+Math.random().toString(36).substring(2,5)}function ws(t){let e="";for(let s in t)t.hasOwnProperty(s)&&(e.length&&(e+="&"),e+=encodeURIComponent(s)+"="+encodeURIComponent(t[s]));return e}function $s(t){let e={},s=t.split("&");for(let n=0,o=s.length;n<o;n++){let i=s[n].split("=");e[decodeURIComponent(i[0])]=decodeURIComponent(i.slice(1).join("="))}return e}var qe=class extends Error{constructor(e,s,n){super(e),this.description=s,this.context=n,this.type="TransportError"}},B=class extends b{constructor(e){super(),this.writable=!1,R(this,e),this.opts=e,this.query=e.query,this.socket=e.socket,this.supportsBinary=!e.forceBase64}onError(e,s,n){return super.emitReserved("error",new qe(e,s,n)),this}open(){return this.readyState="opening",this.doOpen(),this}close(){return(this.readyState==="opening"||this.readyState==="open")&&(this.doClose(),this.onClose()),this}send(e){this.readyState==="open"&&this.write(e)}onOpen(){this.readyState="open",this.writable=!0,super.emitReserved("open")}onData(e){let s=pe(e,this.socket.binaryType);this.onPacket(s)}onPacket(e){super.emitReserved("packet",e)}onClose(e){this.readyState="closed",super.emitReserved("close",e)}pause(e){}createUri(e,s={}){return e+"://"+this._hostname()+this._port()+this.opts.path+this._query(s)}_hostname(){let e=this.opts.hostname;return e.indexOf(":")===-1?e:"["+e+"]"}_port(){return this.opts.port&&(this.opts.secure&&Number(this.opts.port)!==443||!this.opts.secure&&Number(this.opts.port)!==80)?":"+this.opts.port:""}_query(e){let s=ws(e);return s.length?"?"+s:""}};var fe=class extends B{constructor(){super(...arguments),this._polling=!1}get name(){return"polling"}doOpen(){this._poll()}pause(e){this.readyState="pausing";let s=()=>{this.readyState="paused",e()};if(this._polling||!this.writable){let n=0;this._polling&&(n++,this.once("pollComplete",function(){--n||s()})),this.writable||(n++,this.once("drain",function(){--n||s()}))}else s()}_poll(){this._polling=!0,this.doPoll(),this.emitReserved("poll")}onData(e){let s=n=>{if(this.readyState==="opening"&&n.type==="open"&&this.onOpen(),n.type==="close")return this.onClose({description:"transport closed by the server"}),!1;this.onPacket(n)};fs(e,this.socket.binaryType).forEach(s),this.readyState!=="closed"&&(this._polling=!1,this.emitReserved("pollComplete"),this.readyState==="open"&&this._poll())}doClose(){this.readyState==="open"&&this.write([{type:"close"}])}write(e){this.writable=!1,ps(e,s=>{this.doWrite(s,()=>{this.writable=!0,this.emitReserved("drain")})})}uri(){let e=this.opts.secure?"https":"http",s=this.query||{};return this.opts.timestampRequests!==!1&&(s[this.opts.timestampParam]=Me()),!this.supportsBinary&&!s.sid&&(s.b64=1),this.createUri(e,s)}};var vs=!1;try{vs=typeof XMLHttpRequest<"u"&&"withCredentials"in new XMLHttpRequest}catch{}var _s=vs;function mo(){}var ft=class extends fe{constructor(e){if(super(e),typeof location<"u"){let s=location.protocol==="https:",n=location.port;n||(n=s?"443":"80"),this.xd=typeof location<"u"&&e.hostname!==location.hostname||n!==e.port}}doWrite(e,s){let n=this.request({method:"POST",data:e});n.on("success",s),n.on("error",(o,i)=>{this.onError("xhr post error",o,i)})}doPoll(){let e=this.request();e.on("data",this.onData.bind(this)),e.on("error",(s,n)=>{this.onError("xhr poll error",s,n)}),this.pollXhr=e}},I=class t extends b{constructor(e,s,n){super(),this.createRequest=e,R(this,n),this._opts=n,this._method=n.method||"GET",this._uri=s,this._data=n.data!==void 0?n.data:null,this._create()}_create(){var e;let s=De(this._opts,"agent","pfx","key","passphrase","cert","ca","ciphers","rejectUnauthorized","autoUnref");s.xdomain=!!this._opts.xd;let n=this._xhr=this.createRequest(s);try{n.open(this._method,this._uri,!0);try{if(this._opts.extraHeaders){n.setDisableHeaderCheck&&n.setDisableHeaderCheck(!0);for(let o in this._opts.extraHeaders)this._opts.extraHeaders.hasOwnProperty(o)&&n.setRequestHeader(o,this._opts.extraHeaders[o])}}catch{}if(this._method==="POST")try{n.setRequestHeader("Content-type","text/plain;charset=UTF-8")}catch{}try{n.setRequestHeader("Accept","*/*")}catch{}(e=this._opts.cookieJar)===null||e===void 0||e.addCookies(n),"withCredentials"in n&&(n.withCredentials=this._opts.withCredentials),this._opts.requestTimeout&&(n.timeout=this._opts.requestTimeout),n.onreadystatechange=()=>{var o;n.readyState===3&&((o=this._opts.cookieJar)===null||o===void 0||o.parseCookies(n.getResponseHeader("set-cookie"))),n.readyState===4&&(n.status===200||n.status===1223?this._onLoad():this.setTimeoutFn(()=>{this._onError(typeof n.status=="number"?n.status:0)},0))},n.send(this._data)}catch(o){this.setTimeoutFn(()=>{this._onError(o)},0);return}typeof document<"u"&&(this._index=t.requestsCount++,t.requests[this._index]=this)}_onError(e){this.emitReserved("error",e,this._xhr),this._cleanup(!0)}_cleanup(e){if(!(typeof this._xhr>"u"||this._xhr===null)){if(this._xhr.onreadystatechange=mo,e)try{this._xhr.abort()}catch{}typeof document<"u"&&delete t.requests[this._index],this._xhr=null}}_onLoad(){let e=this._xhr.responseText;e!==null&&(this.emitReserved("data",e),this.emitReserved("success"),this._cleanup())}abort(){this._cleanup()}};I.requestsCount=0;I.requests={};if(typeof document<"u"){if(typeof attachEvent=="function")attachEvent("onunload",ks);else if(typeof addEventListener=="function"){let t="onpagehide"in x?"pagehide":"unload";addEventListener(t,ks,!1)}}function ks(){for(let t in I.requests)I.requests.hasOwnProperty(t)&&I.requests[t].abort()}var go=(function(){let t=xs({xdomain:!1});return t&&t.responseType!==null})(),F=class extends ft{constructor(e){super(e);let s=e&&e.forceBase64;this.supportsBinary=go&&!s}request(e={}){return Object.assign(e,{xd:this.xd},this.opts),new I(xs,this.uri(),e)}};function xs(t){let e=t.xdomain;try{if(typeof XMLHttpRequest<"u"&&(!e||_s))return new XMLHttpRequest}catch{}if(!e)try{return new x[["Active"].concat("Object").join("X")]("Microsoft.XMLHTTP")}catch{}}var As=typeof navigator<"u"&&typeof navigator.product=="string"&&navigator.product.toLowerCase()==="reactnative",gt=class extends B{get name(){return"websocket"}doOpen(){let e=this.uri(),s=this.opts.protocols,n=As?{}:De(this.opts,"agent","perMessageDeflate","pfx","key","passphrase","cert","ca","ciphers","rejectUnauthorized","localAddress","protocolVersion","origin","maxPayload","family","checkServerIdentity");this.opts.extraHeaders&&(n.headers=Object.assign({},this.opts.extraHeaders));try{this.ws=this.createSocket(e,s,n)}catch(o){return this.emitReserved("error",o)}this.ws.binaryType=this.socket.binaryType,this.addEventListeners()}addEventListeners(){this.ws.onopen=()=>{this.opts.autoUnref&&this.ws._socket.unref(),this.onOpen()},this.ws.onclose=e=>this.onClose({description:"websocket connection closed",context:e}),this.ws.onmessage=e=>this.onData(e.data),this.ws.onerror=e=>this.onError("websocket error",e)}write(e){this.writable=!1;for(let s=0;s<e.length;s++){let n=e[s],o=s===e.length-1;ue(n,this.supportsBinary,i=>{try{this.doWrite(n,i)}catch{}o&&N(()=>{this.writable=!0,this.emitReserved("drain")},this.setTimeoutFn)})}}doClose(){typeof this.ws<"u"&&(this.ws.onerror=()=>{},this.ws.close(),this.ws=null)}uri(){let e=this.opts.secure?"wss":"ws",s=this.query||{};return this.opts.timestampRequests&&(s[this.opts.timestampParam]=Me()),this.supportsBinary||(s.b64=1),this.createUri(e,s)}},mt=x.WebSocket||x.MozWebSocket,D=class extends gt{createSocket(e,s,n){return As?new mt(e,s,n):s?new mt(e,s):new mt(e)}doWrite(e,s){this.ws.send(s)}};var Z=class extends B{get name(){return"webtransport"}doOpen(){try{this._transport=new WebTransport(this.createUri("https"),this.opts.transportOptions[this.name])}catch(e){return this.emitReserved("error",e)}this._transport.closed.then(()=>{this.onClose()}).catch(e=>{this.onError("webtransport error",e)}),this._transport.ready.then(()=>{this._transport.createBidirectionalStream().then(e=>{let s=gs(Number.MAX_SAFE_INTEGER,this.socket.binaryType),n=e.readable.pipeThrough(s).getReader(),o=ms();o.readable.pipeTo(e.writable),this._writer=o.writable.getWriter();let i=()=>{n.read().then(({done:l,value:c})=>{l||(this.onPacket(c),i())}).catch(l=>{})};i();let r={type:"open"};this.query.sid&&(r.data=`{"sid":"${this.query.sid}"}`),this._writer.write(r).then(()=>this.onOpen())})})}write(e){this.writable=!1;for(let s=0;s<e.length;s++){let n=e[s],o=s===e.length-1;this._writer.write(n).then(()=>{o&&N(()=>{this.writable=!0,this.emitReserved("drain")},this.setTimeoutFn)})}}doClose(){var e;(e=this._transport)===null||e===void 0||e.close()}};var yt={websocket:D,webtransport:Z,polling:F};var yo=/^(?:(?![^:@\/?#]+:[^:@\/]*@)(http|https|ws|wss):\/\/)?((?:(([^:@\/?#]*)(?::([^:@\/?#]*))?)?@)?((?:[a-f0-9]{0,4}:){2,7}[a-f0-9]{0,4}|[^:\/?#]*)(?::(\d*))?)(((\/(?:[^?#](?![^?#\/]*\.[^?#\/.]+(?:[?#]|$)))*\/?)?([^?#\/]*))(?:\?([^#]*))?(?:#(.*))?)/,bo=["source","protocol","authority","userInfo","user","password","host","port","relative","path","directory","file","query","anchor"];function ee(t){if(t.length>8e3)throw"URI too long";let e=t,s=t.indexOf("["),n=t.indexOf("]");s!=-1&&n!=-1&&(t=t.substring(0,s)+t.substring(s,n).replace(/:/g,";")+t.substring(n,t.length));let o=yo.exec(t||""),i={},r=14;for(;r--;)i[bo[r]]=o[r]||"";return s!=-1&&n!=-1&&(i.source=e,i.host=i.host.substring(1,i.host.length-1).replace(/;/g,":"),i.authority=i.authority.replace("[","").replace("]","").replace(/;/g,":"),i.ipv6uri=!0),i.pathNames=wo(i,i.path),i.queryKey=$o(i,i.query),i}function wo(t,e){let s=/\/{2,9}/g,n=e.replace(s,"/").split("/");return(e.slice(0,1)=="/"||e.length===0)&&n.splice(0,1),e.slice(-1)=="/"&&n.splice(n.length-1,1),n}function $o(t,e){let s={};return e.replace(/(?:^|&)([^&=]*)=?([^&]*)/g,function(n,o,i){o&&(s[o]=i)}),s}var bt=typeof addEventListener=="function"&&typeof removeEventListener=="function",Ue=[],vo=2147483647;bt&&addEventListener("offline",()=>{Ue.forEach(t=>t())},!1);var j=class t extends b{constructor(e,s={}){var n,o;if(super(),this.binaryType=ys,this.writeBuffer=[],this._prevBufferLen=0,this._upgrades=[],this._pingInterval=-1,this._pingTimeout=-1,this._maxPayload=-1,this._pingTimeoutTime=1/0,e&&typeof e=="object"&&(s=e,e=null),e){let i=ee(e);s.hostname=i.host,s.secure=i.protocol==="https"||i.protocol==="wss",s.port=i.port,i.query&&(s.query=i.query)}else s.host&&(s.hostname=ee(s.host).host);if(R(this,s),this.secure=s.secure!=null?s.secure:typeof location<"u"&&location.protocol==="https:",s.hostname&&!s.port&&(s.port=this.secure?"443":"80"),this.hostname=s.hostname||(typeof location<"u"?location.hostname:"localhost"),this.port=s.port||(typeof location<"u"&&location.port?location.port:this.secure?"443":"80"),s.transportImplementations&&s.transports)throw new Error("specifying both 'transportImplementations' and 'transports' options is not supported");s.transportImplementations||!((n=s.transports)===null||n===void 0)&&n.length&&typeof s.transports[0]=="function"?(this.transports=[],this._transportsByName=Object.create(null),((o=s.transportImplementations)!==null&&o!==void 0?o:s.transports).forEach(i=>{let r=i.prototype.name;this.transports.push(r),this._transportsByName[r]=i})):(this.transports=s.transports?[...s.transports]:["polling","websocket","webtransport"],this._transportsByName=yt),this.opts=Object.assign({path:"/engine.io",agent:!1,withCredentials:!1,upgrade:!0,timestampParam:"t",rememberUpgrade:!1,addTrailingSlash:!0,rejectUnauthorized:!0,perMessageDeflate:{threshold:1024},transportOptions:{},closeOnBeforeunload:!1},s),this.opts.path=this.opts.path.replace(/\/$/,"")+(this.opts.addTrailingSlash?"/":""),typeof this.opts.query=="string"&&(this.opts.query=$s(this.opts.query)),bt&&(this.opts.closeOnBeforeunload&&(this._beforeunloadEventListener=()=>{this.transport&&(this.transport.removeAllListeners(),this.transport.close())},addEventListener("beforeunload",this._beforeunloadEventListener,!1)),this.hostname!=="localhost"&&(this._offlineEventListener=()=>{this._onClose("transport close",{description:"network connection lost"})},Ue.push(this._offlineEventListener))),this.opts.withCredentials&&(this._cookieJar=void 0),this._open()}createTransport(e){let s=Object.assign({},this.opts.query);s.EIO=pt,s.transport=e,this.id&&(s.sid=this.id);let n=Object.assign({},this.opts,{query:s,socket:this,hostname:this.hostname,secure:this.secure,port:this.port},this.opts.transportOptions[e]);return new this._transportsByName[e](n)}_open(){if(this.transports.length===0){this.setTimeoutFn(()=>{this.emitReserved("error","No transports available")},0);return}let e=this.opts.rememberUpgrade&&t.priorWebsocketSuccess&&this.transports.indexOf("websocket")!==-1?"websocket":this.transports[0];this.readyState="opening";let s=this.createTransport(e);s.open(),this.setTransport(s)}setTransport(e){this.transport&&this.transport.removeAllListeners(),this.transport=e,e.on("drain",this._onDrain.bind(this)).on("packet",this._onPacket.bind(this)).on("error",this._onError.bind(this)).on("close",s=>this._onClose("transport close",s))}_probe(e){let s=this.createTransport(e),n=!1;t.priorWebsocketSuccess=!1;let o=()=>{n||(s.send([{type:"ping",data:"probe"}]),s.once("packet",d=>{if(!n)if(d.type==="pong"&&d.data==="probe"){if(this.upgrading=!0,this.emitReserved("upgrading",s),!s)return;t.priorWebsocketSuccess=s.name==="websocket",this.transport.pause(()=>{n||this.readyState!=="closed"&&(p(),this.setTransport(s),s.send([{type:"upgrade"}]),this.upgrading=!1,this.emitReserved("upgrade",s),s=null,this.flush())})}else{let f=new Error("probe error");f.transport=s.name,i(),this.emitReserved("upgradeError",f)}}))};function i(){n||(n=!0,p(),s.close(),s=null)}let r=d=>{let f=new Error("probe error: "+d);f.transport=s.name,i(),this.emitReserved("upgradeError",f)};function l(){r("transport closed")}function c(){r("socket closed")}function h(d){s&&d.name!==s.name&&i()}let p=()=>{s.removeListener("open",o),s.removeListener("error",r),s.removeListener("close",l),this.off("close",c),this.off("upgrading",h)};s.once("open",o),s.once("error",r),s.once("close",l),this.once("close",c),this.once("upgrading",h),this._upgrades.indexOf("webtransport")!==-1&&e!=="webtransport"?this.setTimeoutFn(()=>{n||s.open()},200):s.open()}onOpen(){if(this.readyState==="closing"&&this.writeBuffer.length===0)return this._doClose();if(this.readyState="open",t.priorWebsocketSuccess=this.transport.name==="websocket",this.emitReserved("open"),this.flush(),this.readyState==="open"&&this.opts.upgrade)for(let e=0;e<this._upgrades.length;e++)this._probe(this._upgrades[e])}_onPacket(e){if(this.readyState==="opening"||this.readyState==="open"||this.readyState==="closing")switch(this.emitReserved("packet",e),this.emitReserved("heartbeat"),e.type){case"open":this.onHandshake(JSON.parse(e.data));break;case"ping":this._sendPacket("pong"),this.emitReserved("ping"),this.emitReserved("pong"),this._resetPingTimeout();break;case"error":let s=new Error("server error");s.code=e.data,this._onError(s);break;case"message":this.emitReserved("data",e.data),this.emitReserved("message",e.data);break}}onHandshake(e){this.emitReserved("handshake",e),this.id=e.sid,this.transport.query.sid=e.sid,this._upgrades=this._filterUpgrades(e.upgrades),this._pingInterval=e.pingInterval,this._pingTimeout=e.pingTimeout,this._maxPayload=e.maxPayload,this.onOpen(),this.readyState!=="closed"&&this._resetPingTimeout()}_resetPingTimeout(){this.clearTimeoutFn(this._pingTimeoutTimer);let e=Math.min(this._pingInterval+this._pingTimeout,vo);this._pingTimeoutTime=Date.now()+e,this._pingTimeoutTimer=this.setTimeoutFn(()=>{this._onClose("ping timeout")},e),this.opts.autoUnref&&this._pingTimeoutTimer.unref()}_onDrain(){this.writeBuffer.splice(0,this._prevBufferLen),this._prevBufferLen=0,this.writeBuffer.length===0?this.emitReserved("drain"):this.flush()}flush(){if(this.readyState!=="closed"&&this.transport.writable&&!this.upgrading&&this.writeBuffer.length){let e=this._getWritablePackets();this.transport.send(e),this._prevBufferLen=e.length,this.emitReserved("flush")}}_getWritablePackets(){if(!(this._maxPayload&&this.transport.name==="polling"&&this.writeBuffer.length>1))return this.writeBuffer;let s=1;for(let n=0;n<this.writeBuffer.length;n++){let o=this.writeBuffer[n].data;if(o&&(s+=bs(o)),n>0&&s>this._maxPayload)return this.writeBuffer.slice(0,n);s+=2}return this.writeBuffer}_hasPingExpired(){if(!this._pingTimeoutTime)return!0;let e=Date.now()>this._pingTimeoutTime;return e&&(this._pingTimeoutTime=0,N(()=>{this._onClose("ping timeout")},this.setTimeoutFn)),e}write(e,s,n){return this._sendPacket("message",e,s,n),this}send(e,s,n){return this._sendPacket("message",e,s,n),this}_sendPacket(e,s,n,o){if(typeof s=="function"&&(o=s,s=void 0),typeof n=="function"&&(o=n,n={}),this.readyState==="closing"||this.readyState==="closed")return;n=n||{},n.compress=n.compress!==!1;let i={type:e,data:s,options:n};this.emitReserved("packetCreate",i),this.writeBuffer.push(i),o&&this.once("flush",o),this.flush()}close(){let e=()=>{this.off("upgrade",e),this.off("upgradeError",e),this._doClose()},s=()=>{this.once("upgrade",e),this.once("upgradeError",e)};if(this.readyState==="opening"||this.readyState==="open"){let n=this.readyState==="opening";this.readyState="closing",this.writeBuffer.length?this.once("drain",()=>{this.upgrading?s():this._doClose()}):this.upgrading?s():n||this._doClose()}return this}_doClose(){this._onClose("forced close")}_onError(e){if(t.priorWebsocketSuccess=!1,this.readyState==="closing")return this._doClose();if(this.opts.tryAllTransports&&this.transports.length>1&&this.readyState==="opening")return this.transports.shift(),this._open();this.emitReserved("error",e),this._onClose("transport error",e)}_onClose(e,s){if(this.readyState==="opening"||this.readyState==="open"||this.readyState==="closing"){if(this.clearTimeoutFn(this._pingTimeoutTimer),this.transport.removeAllListeners("close"),this.transport.close(),this.transport.removeAllListeners(),bt&&(this._beforeunloadEventListener&&removeEventListener("beforeunload",this._beforeunloadEventListener,!1),this._offlineEventListener)){let n=Ue.indexOf(this._offlineEventListener);n!==-1&&Ue.splice(n,1)}this.readyState="closed",this.id=null,this.emitReserved("close",e,s),this.writeBuffer=[],this._prevBufferLen=0}}_filterUpgrades(e){let s=[];for(let n=0;n<e.length;n++)~this.transports.indexOf(e[n])&&s.push(e[n]);return s}};j.protocol=pt;var aa=j.protocol;function Ts(t,e="",s){let n=t;s=s||typeof location<"u"&&location,t==null&&(t=s.protocol+"//"+s.host),typeof t=="string"&&(t.charAt(0)==="/"&&(t.charAt(1)==="/"?t=s.protocol+t:t=s.host+t),/^(https?|wss?):\/\//.test(t)||(typeof s<"u"?t=s.protocol+"//"+t:t="https://"+t),n=ee(t)),n.port||(/^(http|ws)$/.test(n.protocol)?n.port="80":/^(http|ws)s$/.test(n.protocol)&&(n.port="443")),n.path=n.path||"/";let i=n.host.indexOf(":")!==-1?"["+n.host+"]":n.host;return n.id=n.protocol+"://"+i+":"+n.port+e,n.href=n.protocol+"://"+i+(s&&s.port===n.port?"":":"+n.port),n}var kt={};ao(kt,{Decoder:()=>vt,Encoder:()=>$t,PacketType:()=>m,isPacketValid:()=>No,protocol:()=>Ns});var m;(function(t){t[t.CONNECT=0]="CONNECT",t[t.DISCONNECT=1]="DISCONNECT",t[t.EVENT=2]="EVENT",t[t.ACK=3]="ACK",t[t.CONNECT_ERROR=4]="CONNECT_ERROR",t[t.BINARY_EVENT=5]="BINARY_EVENT",t[t.BINARY_ACK=6]="BINARY_ACK"})(m||(m={}));var ko=typeof ArrayBuffer=="function",xo=t=>typeof ArrayBuffer.isView=="function"?ArrayBuffer.isView(t):t.buffer instanceof ArrayBuffer,Ss=Object.prototype.toString,Ao=typeof Blob=="function"||typeof Blob<"u"&&Ss.call(Blob)==="[object BlobConstructor]",To=typeof File=="function"||typeof File<"u"&&Ss.call(File)==="[object FileConstructor]";function ge(t){return ko&&(t instanceof ArrayBuffer||xo(t))||Ao&&t instanceof Blob||To&&t instanceof File}function me(t,e){if(!t||typeof t!="object")return!1;if(Array.isArray(t)){for(let s=0,n=t.length;s<n;s++)if(me(t[s]))return!0;return!1}if(ge(t))return!0;if(t.toJSON&&typeof t.toJSON=="function"&&!e)return me(t.toJSON(),!0);for(let s in t)if(Object.prototype.hasOwnProperty.call(t,s)&&me(t[s]))return!0;return!1}function Es(t){let e=[],s=t.data,n=t;return n.data=He(s,e),n.attachments=e.length,{packet:n,buffers:e}}function He(t,e,s){if(!t)return t;if(ge(t)){let n={_placeholder:!0,num:e.length};return e.push(t),n}else if(Array.isArray(t)){let n=new Array(t.length);for(let o=0;o<t.length;o++)n[o]=He(t[o],e);return n}else if(typeof t=="object"&&!(t instanceof Date)){if(t.toJSON&&typeof t.toJSON=="function"&&!s)return He(t.toJSON(),e,!0);let n={};for(let o in t)Object.prototype.hasOwnProperty.call(t,o)&&(n[o]=He(t[o],e));return n}return t}function Os(t,e,s){return t.data=wt(t.data,e,0,s),delete t.attachments,t}function wt(t,e,s,n){if(!t)return t;if(s>n)throw new Error("Maximum nesting depth exceeded");if(t&&t._placeholder===!0){if(Number.isInteger(t.num)&&t.num>=0&&t.num<e.length)return e[t.num];throw new Error("illegal attachments")}else if(Array.isArray(t))for(let o=0;o<t.length;o++)t[o]=wt(t[o],e,s+1,n);else if(typeof t=="object")for(let o in t)Object.prototype.hasOwnProperty.call(t,o)&&(t[o]=wt(t[o],e,s+1,n));return t}var je=100,So=100,Cs=["connect","connect_error","disconnect","disconnecting","newListener","removeListener"],Ns=5;var $t=class{constructor(e){this.replacer=e}encode(e){return(e.type===m.EVENT||e.type===m.ACK)&&me(e)?this.encodeAsBinary({type:e.type===m.EVENT?m.BINARY_EVENT:m.BINARY_ACK,nsp:e.nsp,data:e.data,id:e.id}):[this.encodeAsString(e)]}encodeAsString(e){let s=""+e.type;return(e.type===m.BINARY_EVENT||e.type===m.BINARY_ACK)&&(s+=e.attachments+"-"),e.nsp&&e.nsp!=="/"&&(s+=e.nsp+","),e.id!=null&&(s+=e.id),e.data!=null&&(s+=JSON.stringify(e.data,this.replacer)),s}encodeAsBinary(e){let s=Es(e),n=this.encodeAsString(s.packet),o=s.buffers;return o.unshift(n),o}},vt=class t extends b{constructor(e){super(),this.reconstructor=null,this.opts=Object.assign({reviver:void 0,maxAttachments:10,maxPayloadElements:je,maxBinaryDepth:So},typeof e=="function"?{reviver:e}:e)}add(e){let s;if(typeof e=="string"){if(this.reconstructor)throw new Error("got plaintext data when reconstructing a packet");s=this.decodeString(e);let n=s.type===m.BINARY_EVENT;n||s.type===m.BINARY_ACK?(s.type=n?m.EVENT:m.ACK,this.reconstructor=new _t(s,this.opts)):super.emitReserved("decoded",s)}else if(ge(e)||e.base64)if(this.reconstructor)s=this.reconstructor.takeBinaryData(e),s&&(this.reconstructor=null,super.emitReserved("decoded",s));else throw new Error("got binary data when not reconstructing a packet");else throw new Error("Unknown type: "+e)}decodeString(e){let s=0,n={type:Number(e.charAt(0))};if(m[n.type]===void 0)throw new Error("unknown packet type "+n.type);if(n.type===m.BINARY_EVENT||n.type===m.BINARY_ACK){let i=s+1;for(;e.charAt(++s)!=="-"&&s!=e.length;);let r=e.substring(i,s);if(r!=Number(r)||e.charAt(s)!=="-")throw new Error("Illegal attachments");let l=Number(r);if(!Rs(l)||l<1)throw new Error("Illegal attachments");if(l>this.opts.maxAttachments)throw new Error("too many attachments");n.attachments=l}if(e.charAt(s+1)==="/"){let i=s+1;for(;++s&&!(e.charAt(s)===","||s===e.length););n.nsp=e.substring(i,s)}else n.nsp="/";let o=e.charAt(s+1);if(o!==""&&Number(o)==o){let i=s+1;for(;++s;){let r=e.charAt(s);if(r==null||Number(r)!=r){--s;break}if(s===e.length)break}n.id=Number(e.substring(i,s+1))}if(++s<e.length&&(n.data=this.tryParse(e.substring(s))),!t.isPayloadValid(n.type,n.data,this.opts.maxPayloadElements))throw new Error("invalid payload");return n}tryParse(e){try{return JSON.parse(e,this.opts.reviver)}catch{return}}static isPayloadValid(e,s,n=je){switch(e){case m.CONNECT:return s===void 0||Ve(s);case m.DISCONNECT:return s===void 0;case m.CONNECT_ERROR:return typeof s=="string"||Ve(s);case m.EVENT:case m.BINARY_EVENT:return Array.isArray(s)&&(typeof s[0]=="number"||typeof s[0]=="string"&&Cs.indexOf(s[0])===-1)&&s.length<=n;case m.ACK:case m.BINARY_ACK:return Array.isArray(s)&&s.length<=n}}destroy(){this.reconstructor&&(this.reconstructor.finishedReconstruction(),this.reconstructor=null)}},_t=class{constructor(e,s){this.buffers=[],this.reconPack=e,this.opts=s}takeBinaryData(e){if(this.buffers.push(e),this.buffers.length===this.reconPack.attachments){let s=Os(this.reconPack,this.buffers,this.opts.maxBinaryDepth);return this.finishedReconstruction(),s}return null}finishedReconstruction(){this.reconPack=null,this.buffers=[]}};function Eo(t){return typeof t=="string"}var Rs=Number.isInteger||function(t){return typeof t=="number"&&isFinite(t)&&Math.floor(t)===t};function Oo(t){return t===void 0||Rs(t)}function Ve(t){return Object.prototype.toString.call(t)==="[object Object]"}function Co(t,e){switch(t){case m.CONNECT:return e===void 0||Ve(e);case m.DISCONNECT:return e===void 0;case m.EVENT:return Array.isArray(e)&&(typeof e[0]=="number"||typeof e[0]=="string"&&Cs.indexOf(e[0])===-1)&&e.length<=je;case m.ACK:return Array.isArray(e)&&e.length<=je;case m.CONNECT_ERROR:return typeof e=="string"||Ve(e);default:return!1}}function No(t){return Eo(t.nsp)&&Oo(t.id)&&Co(t.type,t.data)}function T(t,e,s){return t.on(e,s),function(){t.off(e,s)}}var Ro=Object.freeze({connect:1,connect_error:1,disconnect:1,disconnecting:1,newListener:1,removeListener:1}),te=class extends b{constructor(e,s,n){super(),this.connected=!1,this.recovered=!1,this.receiveBuffer=[],this.sendBuffer=[],this._queue=[],this._queueSeq=0,this.ids=0,this.acks={},this.flags={},this.io=e,this.nsp=s,n&&n.auth&&(this.auth=n.auth),this._opts=Object.assign({},n),this.io._autoConnect&&this.open()}get disconnected(){return!this.connected}subEvents(){if(this.subs)return;let e=this.io;this.subs=[T(e,"open",this.onopen.bind(this)),T(e,"packet",this.onpacket.bind(this)),T(e,"error",this.onerror.bind(this)),T(e,"close",this.onclose.bind(this))]}get active(){return!!this.subs}connect(){return this.connected?this:(this.subEvents(),this.io._reconnecting||this.io.open(),this.io._readyState==="open"&&this.onopen(),this)}open(){return this.connect()}send(...e){return e.unshift("message"),this.emit.apply(this,e),this}emit(e,...s){var n,o,i;if(Ro.hasOwnProperty(e))throw new Error('"'+e.toString()+'" is a reserved event name');if(s.unshift(e),this._opts.retries&&!this.flags.fromQueue&&!this.flags.volatile)return this._addToQueue(s),this;let r={type:m.EVENT,data:s};if(r.options={},r.options.compress=this.flags.compress!==!1,typeof s[s.length-1]=="function"){let p=this.ids++,d=s.pop();this._registerAckCallback(p,d),r.id=p}let l=(o=(n=this.io.engine)===null||n===void 0?void 0:n.transport)===null||o===void 0?void 0:o.writable,c=this.connected&&!(!((i=this.io.engine)===null||i===void 0)&&i._hasPingExpired());return this.flags.volatile&&!l||(c?(this.notifyOutgoingListeners(r),this.packet(r)):this.sendBuffer.push(r)),this.flags={},this}_registerAckCallback(e,s){var n;let o=(n=this.flags.timeout)!==null&&n!==void 0?n:this._opts.ackTimeout;if(o===void 0){this.acks[e]=s;return}let i=this.io.setTimeoutFn(()=>{delete this.acks[e];for(let l=0;l<this.sendBuffer.length;l++)this.sendBuffer[l].id===e&&this.sendBuffer.splice(l,1);s.call(this,new Error("operation has timed out"))},o),r=(...l)=>{this.io.clearTimeoutFn(i),s.apply(this,l)};r.withError=!0,this.acks[e]=r}emitWithAck(e,...s){return new Promise((n,o)=>{let i=(r,l)=>r?o(r):n(l);i.withError=!0,s.push(i),this.emit(e,...s)})}_addToQueue(e){let s;typeof e[e.length-1]=="function"&&(s=e.pop());let n={id:this._queueSeq++,tryCount:0,pending:!1,args:e,flags:Object.assign({fromQueue:!0},this.flags)};e.push((o,...i)=>(this._queue[0],o!==null?n.tryCount>this._opts.retries&&(this._queue.shift(),s&&s(o)):(this._queue.shift(),s&&s(null,...i)),n.pending=!1,this._drainQueue())),this._queue.push(n),this._drainQueue()}_drainQueue(e=!1){if(!this.connected||this._queue.length===0)return;let s=this._queue[0];s.pending&&!e||(s.pending=!0,s.tryCount++,this.flags=s.flags,this.emit.apply(this,s.args))}packet(e){e.nsp=this.nsp,this.io._packet(e)}onopen(){typeof this.auth=="function"?this.auth(e=>{this._sendConnectPacket(e)}):this._sendConnectPacket(this.auth)}_sendConnectPacket(e){this.packet({type:m.CONNECT,data:this._pid?Object.assign({pid:this._pid,offset:this._lastOffset},e):e})}onerror(e){this.connected||this.emitReserved("connect_error",e)}onclose(e,s){this.connected=!1,delete this.id,this.emitReserved("disconnect",e,s),this._clearAcks()}_clearAcks(){Object.keys(this.acks).forEach(e=>{if(!this.sendBuffer.some(n=>String(n.id)===e)){let n=this.acks[e];delete this.acks[e],n.withError&&n.call(this,new Error("socket has been disconnected"))}})}onpacket(e){if(e.nsp===this.nsp)switch(e.type){case m.CONNECT:e.data&&e.data.sid?this.onconnect(e.data.sid,e.data.pid):this.emitReserved("connect_error",new Error("It seems you are trying to reach a Socket.IO server in v2.x with a v3.x client, but they are not compatible (more information here: https://socket.io/docs/v3/migrating-from-2-x-to-3-0/)"));break;case m.EVENT:case m.BINARY_EVENT:this.onevent(e);break;case m.ACK:case m.BINARY_ACK:this.onack(e);break;case m.DISCONNECT:this.ondisconnect();break;case m.CONNECT_ERROR:this.destroy();let n=new Error(e.data.message);n.data=e.data.data,this.emitReserved("connect_error",n);break}}onevent(e){let s=e.data||[];e.id!=null&&s.push(this.ack(e.id)),this.connected?this.emitEvent(s):this.receiveBuffer.push(Object.freeze(s))}emitEvent(e){if(this._anyListeners&&this._anyListeners.length){let s=this._anyListeners.slice();for(let n of s)n.apply(this,e)}super.emit.apply(this,e),this._pid&&e.length&&typeof e[e.length-1]=="string"&&(this._lastOffset=e[e.length-1])}ack(e){let s=this,n=!1;return function(...o){n||(n=!0,s.packet({type:m.ACK,id:e,data:o}))}}onack(e){let s=this.acks[e.id];typeof s=="function"&&(delete this.acks[e.id],s.withError&&e.data.unshift(null),s.apply(this,e.data))}onconnect(e,s){this.id=e,this.recovered=s&&this._pid===s,this._pid=s,this.connected=!0,this.emitBuffered(),this._drainQueue(!0),this.emitReserved("connect")}emitBuffered(){this.receiveBuffer.forEach(e=>this.emitEvent(e)),this.receiveBuffer=[],this.sendBuffer.forEach(e=>{this.notifyOutgoingListeners(e),this.packet(e)}),this.sendBuffer=[]}ondisconnect(){this.destroy(),this.onclose("io server disconnect")}destroy(){this.subs&&(this.subs.forEach(e=>e()),this.subs=void 0),this.io._destroy(this)}disconnect(){return this.connected&&this.packet({type:m.DISCONNECT}),this.destroy(),this.connected&&this.onclose("io client disconnect"),this}close(){return this.disconnect()}compress(e){return this.flags.compress=e,this}get volatile(){return this.flags.volatile=!0,this}timeout(e){return this.flags.timeout=e,this}onAny(e){return this._anyListeners=this._anyListeners||[],this._anyListeners.push(e),this}prependAny(e){return this._anyListeners=this._anyListeners||[],this._anyListeners.unshift(e),this}offAny(e){if(!this._anyListeners)return this;if(e){let s=this._anyListeners;for(let n=0;n<s.length;n++)if(e===s[n])return s.splice(n,1),this}else this._anyListeners=[];return this}listenersAny(){return this._anyListeners||[]}onAnyOutgoing(e){return this._anyOutgoingListeners=this._anyOutgoingListeners||[],this._anyOutgoingListeners.push(e),this}prependAnyOutgoing(e){return this._anyOutgoingListeners=this._anyOutgoingListeners||[],this._anyOutgoingListeners.unshift(e),this}offAnyOutgoing(e){if(!this._anyOutgoingListeners)return this;if(e){let s=this._anyOutgoingListeners;for(let n=0;n<s.length;n++)if(e===s[n])return s.splice(n,1),this}else this._anyOutgoingListeners=[];return this}listenersAnyOutgoing(){return this._anyOutgoingListeners||[]}notifyOutgoingListeners(e){if(this._anyOutgoingListeners&&this._anyOutgoingListeners.length){let s=this._anyOutgoingListeners.slice();for(let n of s)n.apply(this,e.data)}}};function V(t){t=t||{},this.ms=t.min||100,this.max=t.max||1e4,this.factor=t.factor||2,this.jitter=t.jitter>0&&t.jitter<=1?t.jitter:0,this.attempts=0}V.prototype.duration=function(){var t=this.ms*Math.pow(this.factor,this.attempts++);if(this.jitter){var e=Math.random(),s=Math.floor(e*this.jitter*t);t=(Math.floor(e*10)&1)==0?t-s:t+s}return Math.min(t,this.max)|0};V.prototype.reset=function(){this.attempts=0};V.prototype.setMin=function(t){this.ms=t};V.prototype.setMax=function(t){this.max=t};V.prototype.setJitter=function(t){this.jitter=t};var se=class extends b{constructor(e,s){var n;super(),this.nsps={},this.subs=[],e&&typeof e=="object"&&(s=e,e=void 0),s=s||{},s.path=s.path||"/socket.io",this.opts=s,R(this,s),this.reconnection(s.reconnection!==!1),this.reconnectionAttempts(s.reconnectionAttempts||1/0),this.reconnectionDelay(s.reconnectionDelay||1e3),this.reconnectionDelayMax(s.reconnectionDelayMax||5e3),this.randomizationFactor((n=s.randomizationFactor)!==null&&n!==void 0?n:.5),this.backoff=new V({min:this.reconnectionDelay(),max:this.reconnectionDelayMax(),jitter:this.randomizationFactor()}),this.timeout(s.timeout==null?2e4:s.timeout),this._readyState="closed",this.uri=e;let o=s.parser||kt;this.encoder=new o.Encoder,this.decoder=new o.Decoder,this._autoConnect=s.autoConnect!==!1,this._autoConnect&&this.open()}reconnection(e){return arguments.length?(this._reconnection=!!e,e||(this.skipReconnect=!0),this):this._reconnection}reconnectionAttempts(e){return e===void 0?this._reconnectionAttempts:(this._reconnectionAttempts=e,this)}reconnectionDelay(e){var s;return e===void 0?this._reconnectionDelay:(this._reconnectionDelay=e,(s=this.backoff)===null||s===void 0||s.setMin(e),this)}randomizationFactor(e){var s;return e===void 0?this._randomizationFactor:(this._randomizationFactor=e,(s=this.backoff)===null||s===void 0||s.setJitter(e),this)}reconnectionDelayMax(e){var s;return e===void 0?this._reconnectionDelayMax:(this._reconnectionDelayMax=e,(s=this.backoff)===null||s===void 0||s.setMax(e),this)}timeout(e){return arguments.length?(this._timeout=e,this):this._timeout}maybeReconnectOnOpen(){!this._reconnecting&&this._reconnection&&this.backoff.attempts===0&&this.reconnect()}open(e){if(~this._readyState.indexOf("open"))return this;this.engine=new j(this.uri,this.opts);let s=this.engine,n=this;this._readyState="opening",this.skipReconnect=!1;let o=T(s,"open",function(){n.onopen(),e&&e()}),i=l=>{this.cleanup(),this._readyState="closed",this.emitReserved("error",l),e?e(l):this.maybeReconnectOnOpen()},r=T(s,"error",i);if(this._timeout!==!1){let l=this._timeout,c=this.setTimeoutFn(()=>{o(),i(new Error("timeout")),s.close()},l);this.opts.autoUnref&&c.unref(),this.subs.push(()=>{this.clearTimeoutFn(c)})}return this.subs.push(o),this.subs.push(r),this}connect(e){return this.open(e)}onopen(){this.cleanup(),this._readyState="open",this.emitReserved("open");let e=this.engine;this.subs.push(T(e,"ping",this.onping.bind(this)),T(e,"data",this.ondata.bind(this)),T(e,"error",this.onerror.bind(this)),T(e,"close",this.onclose.bind(this)),T(this.decoder,"decoded",this.ondecoded.bind(this)))}onping(){this.emitReserved("ping")}ondata(e){try{this.decoder.add(e)}catch(s){this.onclose("parse error",s)}}ondecoded(e){N(()=>{this.emitReserved("packet",e)},this.setTimeoutFn)}onerror(e){this.emitReserved("error",e)}socket(e,s){let n=this.nsps[e];return n?this._autoConnect&&!n.active&&n.connect():(n=new te(this,e,s),this.nsps[e]=n),n}_destroy(e){let s=Object.keys(this.nsps);for(let n of s)if(this.nsps[n].active)return;this._close()}_packet(e){let s=this.encoder.encode(e);for(let n=0;n<s.length;n++)this.engine.write(s[n],e.options)}cleanup(){this.subs.forEach(e=>e()),this.subs.length=0,this.decoder.destroy()}_close(){this.skipReconnect=!0,this._reconnecting=!1,this.onclose("forced close")}disconnect(){return this._close()}onclose(e,s){var n;this.cleanup(),(n=this.engine)===null||n===void 0||n.close(),this.backoff.reset(),this._readyState="closed",this.emitReserved("close",e,s),this._reconnection&&!this.skipReconnect&&this.reconnect()}reconnect(){if(this._reconnecting||this.skipReconnect)return this;let e=this;if(this.backoff.attempts>=this._reconnectionAttempts)this.backoff.reset(),this.emitReserved("reconnect_failed"),this._reconnecting=!1;else{let s=this.backoff.duration();this._reconnecting=!0;let n=this.setTimeoutFn(()=>{e.skipReconnect||(this.emitReserved("reconnect_attempt",e.backoff.attempts),!e.skipReconnect&&e.open(o=>{o?(e._reconnecting=!1,e.reconnect(),this.emitReserved("reconnect_error",o)):e.onreconnect()}))},s);this.opts.autoUnref&&n.unref(),this.subs.push(()=>{this.clearTimeoutFn(n)})}}onreconnect(){let e=this.backoff.attempts;this._reconnecting=!1,this.backoff.reset(),this.emitReserved("reconnect",e)}};var ye={};function be(t,e){typeof t=="object"&&(e=t,t=void 0),e=e||{};let s=Ts(t,e.path||"/socket.io"),n=s.source,o=s.id,i=s.path,r=ye[o]&&i in ye[o].nsps,l=e.forceNew||e["force new connection"]||e.multiplex===!1||r,c;return l?c=new se(n,e):(ye[o]||(ye[o]=new se(n,e)),c=ye[o]),s.query&&!e.query&&(e.query=s.queryKey),c.socket(s.path,e)}Object.assign(be,{Manager:se,Socket:te,io:be,connect:be});function Bs(t,e){return e.reduce((s,n)=>{let o=n.path.split("/").map(i=>i.replaceAll("~1","/").replaceAll("~0","~"));return Ps(s,o.slice(1),n)},t)}function Ps(t,[e,...s],n){if(e===void 0)return n.value;if(Array.isArray(t)&&e==="-")return[...t,n.value];let o=Array.isArray(t)?[...t]:{...t};return n.op==="remove"&&!s.length?delete o[e]:o[e]=Ps(t[e],s,n),o}var Ls=1e3,Bo=2500,Po=6e3,Lo=3e3,Io=16e3,We=class{constructor(e,s){this.views={},this.refusal="",this.onChange=s,this.synced=!1,this.numbers={},this.unanswered=new Map,this.clock={ms:0,at:0},this.waitingSince=null,this.socket=be({auth:e,transports:["websocket","polling"],tryAllTransports:!0,reconnectionDelay:500,reconnectionDelayMax:3e3,timeout:8e3}),this.socket.on("news",({views:n,answers:o})=>{for(let i of n)this.receiveView(i);for(let i of o)this.receiveAnswer(i);s()}),this.socket.on("connect",()=>{this.refusal="",this.waitingSince=null}),this.socket.on("disconnect",n=>{this.synced=!1,n==="io server disconnect"&&this.socket.connect(),s()}),this.socket.on("connect_error",n=>{this.socket.active||(this.refusal=n.message),n.data?.retry&&setTimeout(()=>this.socket.connect(),Lo*(.5+Math.random())),s()}),document.addEventListener("visibilitychange",()=>document.hidden||this.resync()),addEventListener("offline",()=>this.resync()),addEventListener("online",()=>this.resync()),setInterval(()=>this.chase(),Ls/2)}get online(){return this.synced&&this.silence()<Bo}now(){return this.clock.ms+(performance.now()-this.clock.at)*(this.views.class?.clock_rate??0)}send(e){let s=crypto.getRandomValues(new Uint32Array(3)).join("-"),n=(i,r)=>Promise.resolve({id:s,ok:!1,code:i,message:`${r} That was not sent.`});if(!this.online)return n("offline","You are offline.");if(JSON.stringify(e).length>Io)return n("too_large","It is too long.");let o={id:s,hand:this.views.class.hand?.number??0,ms:Math.round(this.now()),...e};return this.socket.emit("command",o),this.waitingSince??=performance.now(),new Promise(i=>this.unanswered.set(s,{message:o,sentAt:performance.now(),resolve:i}))}resync(){this.socket.connected?(this.waitingSince??=performance.now(),this.socket.emit("resync")):this.socket.active&&this.reconnect()}silence(){return this.waitingSince===null?0:performance.now()-this.waitingSince}reconnect(){this.waitingSince=null,this.socket.disconnect().connect()}chase(){if(this.socket.connected){if(this.silence()>Po)return this.reconnect();for(let e of this.unanswered.values())performance.now()-e.sentAt<Ls||(e.sentAt=performance.now(),this.waitingSince??=e.sentAt,this.socket.emit("command",e.message));this.online||this.onChange()}}receiveView({name:e,n:s,ms:n,whole:o,patch:i}){if(!o&&s!==this.numbers[e]+1)return this.resync();if(o?.phase==="closed"&&this.views.me&&this.views.class?.phase==="ended"){this.synced=!1,this.waitingSince=null;return}this.views[e]=o??Bs(this.views[e],i),this.numbers[e]=s,this.clock={ms:n,at:performance.now()},o&&e==="class"&&(this.synced=!0,this.waitingSince=null)}receiveAnswer(e){this.waitingSince=null,this.unanswered.get(e.id)?.resolve(e),this.unanswered.delete(e.id)}};var Ct=globalThis,Is=t=>t,Ke=Ct.trustedTypes,Fs=Ke?Ke.createPolicy("lit-html",{createHTML:t=>t}):void 0,js="$lit$",M=`lit$${Math.random().toFixed(9).slice(2)}$`,Vs="?"+M,Fo=`<${Vs}>`,J=document,$e=()=>J.createComment(""),ve=t=>t===null||typeof t!="object"&&typeof t!="function",Nt=Array.isArray,Do=t=>Nt(t)||typeof t?.[Symbol.iterator]=="function",xt=`[ 	
\f\r]`,we=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Ds=/-->/g,Ms=/>/g,W=RegExp(`>|${xt}(?:([^\\s"'>=/]+)(${xt}*=${xt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),qs=/'/g,Us=/"/g,Ws=/^(?:script|style|textarea|title)$/i,Rt=t=>(e,...s)=>({_$litType$:t,strings:e,values:s}),a=Rt(1),Mo=Rt(2),Qa=Rt(3),_e=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Hs=new WeakMap,K=J.createTreeWalker(J,129);function Ks(t,e){if(!Nt(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return Fs!==void 0?Fs.createHTML(e):e}var qo=(t,e)=>{let s=t.length-1,n=[],o,i=e===2?"<svg>":e===3?"<math>":"",r=we;for(let l=0;l<s;l++){let c=t[l],h,p,d=-1,f=0;for(;f<c.length&&(r.lastIndex=f,p=r.exec(c),p!==null);)f=r.lastIndex,r===we?p[1]==="!--"?r=Ds:p[1]!==void 0?r=Ms:p[2]!==void 0?(Ws.test(p[2])&&(o=RegExp("</"+p[2],"g")),r=W):p[3]!==void 0&&(r=W):r===W?p[0]===">"?(r=o??we,d=-1):p[1]===void 0?d=-2:(d=r.lastIndex-p[2].length,h=p[1],r=p[3]===void 0?W:p[3]==='"'?Us:qs):r===Us||r===qs?r=W:r===Ds||r===Ms?r=we:(r=W,o=void 0);let w=r===W&&t[l+1].startsWith("/>")?" ":"";i+=r===we?c+Fo:d>=0?(n.push(h),c.slice(0,d)+js+c.slice(d)+M+w):c+M+(d===-2?l:w)}return[Ks(t,i+(t[s]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),n]},ke=class t{constructor({strings:e,_$litType$:s},n){let o;this.parts=[];let i=0,r=0,l=e.length-1,c=this.parts,[h,p]=qo(e,s);if(this.el=t.createElement(h,n),K.currentNode=this.el.content,s===2||s===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(o=K.nextNode())!==null&&c.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let d of o.getAttributeNames())if(d.endsWith(js)){let f=p[r++],w=o.getAttribute(d).split(M),k=/([.?@])?(.*)/.exec(f);c.push({type:1,index:i,name:k[2],strings:w,ctor:k[1]==="."?Tt:k[1]==="?"?St:k[1]==="@"?Et:oe}),o.removeAttribute(d)}else d.startsWith(M)&&(c.push({type:6,index:i}),o.removeAttribute(d));if(Ws.test(o.tagName)){let d=o.textContent.split(M),f=d.length-1;if(f>0){o.textContent=Ke?Ke.emptyScript:"";for(let w=0;w<f;w++)o.append(d[w],$e()),K.nextNode(),c.push({type:2,index:++i});o.append(d[f],$e())}}}else if(o.nodeType===8)if(o.data===Vs)c.push({type:2,index:i});else{let d=-1;for(;(d=o.data.indexOf(M,d+1))!==-1;)c.push({type:7,index:i}),d+=M.length-1}i++}}static createElement(e,s){let n=J.createElement("template");return n.innerHTML=e,n}};function ne(t,e,s=t,n){if(e===_e)return e;let o=n!==void 0?s._$Co?.[n]:s._$Cl,i=ve(e)?void 0:e._$litDirective$;return o?.constructor!==i&&(o?._$AO?.(!1),i===void 0?o=void 0:(o=new i(t),o._$AT(t,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(e=ne(t,o._$AS(t,e.values),o,n)),e}var At=class{constructor(e,s){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:s},parts:n}=this._$AD,o=(e?.creationScope??J).importNode(s,!0);K.currentNode=o;let i=K.nextNode(),r=0,l=0,c=n[0];for(;c!==void 0;){if(r===c.index){let h;c.type===2?h=new xe(i,i.nextSibling,this,e):c.type===1?h=new c.ctor(i,c.name,c.strings,this,e):c.type===6&&(h=new Ot(i,this,e)),this._$AV.push(h),c=n[++l]}r!==c?.index&&(i=K.nextNode(),r++)}return K.currentNode=J,o}p(e){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(e,n,s),s+=n.strings.length-2):n._$AI(e[s])),s++}},xe=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,s,n,o){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=e,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,s=this._$AM;return s!==void 0&&e?.nodeType===11&&(e=s.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,s=this){e=ne(this,e,s),ve(e)?e===u||e==null||e===""?(this._$AH!==u&&this._$AR(),this._$AH=u):e!==this._$AH&&e!==_e&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Do(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==u&&ve(this._$AH)?this._$AA.nextSibling.data=e:this.T(J.createTextNode(e)),this._$AH=e}$(e){let{values:s,_$litType$:n}=e,o=typeof n=="number"?this._$AC(e):(n.el===void 0&&(n.el=ke.createElement(Ks(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===o)this._$AH.p(s);else{let i=new At(o,this),r=i.u(this.options);i.p(s),this.T(r),this._$AH=i}}_$AC(e){let s=Hs.get(e.strings);return s===void 0&&Hs.set(e.strings,s=new ke(e)),s}k(e){Nt(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let i of e)o===s.length?s.push(n=new t(this.O($e()),this.O($e()),this,this.options)):n=s[o],n._$AI(i),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(e=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);e!==this._$AB;){let n=Is(e).nextSibling;Is(e).remove(),e=n}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},oe=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,s,n,o,i){this.type=1,this._$AH=u,this._$AN=void 0,this.element=e,this.name=s,this._$AM=o,this.options=i,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=u}_$AI(e,s=this,n,o){let i=this.strings,r=!1;if(i===void 0)e=ne(this,e,s,0),r=!ve(e)||e!==this._$AH&&e!==_e,r&&(this._$AH=e);else{let l=e,c,h;for(e=i[0],c=0;c<i.length-1;c++)h=ne(this,l[n+c],s,c),h===_e&&(h=this._$AH[c]),r||=!ve(h)||h!==this._$AH[c],h===u?e=u:e!==u&&(e+=(h??"")+i[c+1]),this._$AH[c]=h}r&&!o&&this.j(e)}j(e){e===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},Tt=class extends oe{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===u?void 0:e}},St=class extends oe{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==u)}},Et=class extends oe{constructor(e,s,n,o,i){super(e,s,n,o,i),this.type=5}_$AI(e,s=this){if((e=ne(this,e,s,0)??u)===_e)return;let n=this._$AH,o=e===u&&n!==u||e.capture!==n.capture||e.once!==n.once||e.passive!==n.passive,i=e!==u&&(n===u||o);o&&this.element.removeEventListener(this.name,this,n),i&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},Ot=class{constructor(e,s,n){this.element=e,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(e){ne(this,e)}};var Uo=Ct.litHtmlPolyfillSupport;Uo?.(ke,xe),(Ct.litHtmlVersions??=[]).push("3.3.3");var Bt=(t,e,s)=>{let n=s?.renderBefore??e,o=n._$litPart$;if(o===void 0){let i=s?.renderBefore??null;n._$litPart$=o=new xe(e.insertBefore($e(),i),i,void 0,s??{})}return o._$AI(t),o};var Ho=200,jo=5e3,Je=class{constructor(e,s){this.screen=s,this.dialog=null,this.covered=null,this.back=new Pe(()=>this.closeDialog()),this.lastNotice=null,this.drawing=!1,this.link=new We({role:e,code:document.documentElement.dataset.code},()=>this.draw()),setInterval(()=>(this.views.class?.clock_rate||this.lastNotice)&&this.draw(),Ho),this.draw()}get views(){return this.link.views}get notice(){let e=this.lastNotice;return e&&e.kind!=="pending"&&performance.now()-e.at>jo&&(this.lastNotice=null),this.lastNotice}get problem(){return this.notice?.kind==="refused"?this.notice.text:""}say(e,s){this.lastNotice=e?{text:e,kind:s,at:performance.now()}:null,this.draw()}async send(e,{pending:s="",done:n=""}={}){this.say(s,"pending");let o=await this.link.send(e);return this.say(o.ok?n:o.message??"",o.ok?"done":"refused"),o}show(e){this.dialog=e,this.covered=null,e&&(this.lastNotice=null),this.draw()}showOver(e){let s=this.dialog;this.show(e),this.covered=s}closeDialog(){this.show(this.covered)}draw(){this.drawing||(this.drawing=!0,requestAnimationFrame(()=>{this.drawing=!1;let[e,s]=[this.page(),document.getElementById("app")];ts(()=>Bt(e,s),!!this.dialog),this.back.follow(this.dialog?1+ +!!this.covered:0)}))}page(){return this.link.refusal?Pt("Pit cannot connect",this.link.refusal):this.views.class?this.views.class.phase==="closed"?Pt("This class is not running",a`<a href="/">Type the code on the projector</a>`):a`${this.screen(this)}${this.dialog?.(this)}`:Pt("Connecting\u2026","This should take only a moment.")}};function Pt(t,e){return a`<main class="sheet" tabindex="-1"><h1>${t}</h1><p>${e}</p></main>`}function _(t){return`${t<0?"\u2212":""}${Math.abs(t).toLocaleString("en")}`}function Ye(t){let e=t%100?2:0,s=(Math.abs(t)/100).toLocaleString("en",{minimumFractionDigits:e});return`${t<0?"\u2212":""}$${s}`}function Lt(t){let e=Math.max(0,Math.ceil(t/1e3));return`${Math.floor(e/60)}:${String(e%60).padStart(2,"0")}`}function Js(t){return`${t}${{one:"st",two:"nd",few:"rd"}[new Intl.PluralRules("en",{type:"ordinal"}).select(t)]??"th"}`}function y(t,e){return`${_(t)} ${e}${t===1?"":"s"}`}function Ys(t){return t.replace(/(.{4})(?=.)/g,"$1 ")}function q(t){return Object.values(t.people.students).filter(e=>e.status==="in")}function zs(t){return Object.values(t.people.students).filter(s=>s.rank).sort((s,n)=>Number(s.rank)-Number(n.rank))}function Y(t){return Object.values(t.floor).filter(e=>e.hand===t.class.hand?.number)}function Xs(t){let e=t.views.class.phase==="playing"?Y(t.views).map(s=>s.bell_ms):[];return Math.max(0,...e)-t.link.now()}function Ae(t){return t.practice?`Practice hand ${t.number}`:`Hand ${t.number}`}function Gs(t){let e=`/join/${t.code}/qr.svg?for=${encodeURIComponent(t.address)}`;return a`<img class="qr" src=${e} alt="QR code for ${t.url}">`}function Qs(t){let{console:e,people:s,class:n}=t.views,o=Y(t.views).filter(c=>c.state==="stopped"),i=c=>s.students[c]?.name,r=a`
    <div class="spread wrapping">
      <span>This class has lain idle for ${y(e.idle_hours??0,"hour")}. Resume it, or start anew?</span>
      <span class="row">
        <button class="primary" @click=${()=>t.send({type:"new_class"})}>Start a new class</button>
        <button @click=${()=>t.send({type:"open_class",code:n.code})}>Resume this one</button>
      </span>
    </div>`,l=[t.link.online?null:"The connection to Pit is lost. If its window was closed, start it again: nothing is lost.",e.trouble,e.idle_hours===null?null:r,...o.map(({number:c})=>`A fault in Pit stopped table ${c}. No money moves there, and the other tables play on. The window that Pit runs in has the details.`),...e.flagged_pairs.map(({students:c,trades:h})=>`${c.map(i).join(" and ")} have traded with each other at absurd prices ${h} times.`)].filter(Boolean);return l.length?a`<div class="stack" role="alert">${l.map(c=>a`<div class="problem">${c}</div>`)}</div>`:u}var Vo="a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary";customElements.define("pit-dialog",class extends HTMLElement{content=void 0;connectedCallback(){this.addEventListener("keydown",t=>t.key==="Tab"&&this.wrapFocus(t))}set showing(t){t!==this.content&&(this.content=t,this.scrollTop=0,queueMicrotask(()=>(this.querySelector("[data-focus]")??this).focus()))}wrapFocus(t){let e=Array.from(this.querySelectorAll(Vo));t.shiftKey&&e.reverse(),(t.target===e[e.length-1]||t.target===this)&&(t.preventDefault(),e[0].focus())}});function S(t,e,s){let n=()=>t.show(null);return a`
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
    </div>`}function $(t,{question:e,detail:s,yes:n},o){let i=()=>{t.show(null),o()};t.show(()=>S(t,e,a`
        <p>${s}</p>
        <div class="row">
          <button class="primary" data-focus @click=${i}>${n}</button>
          <button @click=${()=>t.show(null)}>Cancel</button>
        </div>`))}function Te(t){return e=>{e.preventDefault();let s={};new FormData(e.target).forEach((n,o)=>{s[o]=String(n)}),t(s)}}function ie(t,...e){let s=async()=>{for(let i of e)if(!(await t.send(i)).ok)return;location.assign("#class")},n=Object.values(t.views.people.students).filter(i=>!i.away&&!i.bot);if(!n.length||t.views.class.phase==="ended")return s();let o=`One class runs at a time, and this one has ${y(n.length,"student")} connected. It is kept, and you can reopen it.`;return $(t,{question:"Put this class away?",detail:o,yes:"Put it away"},s)}var Zs=30,It=10,Wo=[1,3,It];function ze(t){let e=(s=1)=>ie(t,{type:"new_class",bots:Zs},{type:"configure",speed:s});return a`
    <button @click=${()=>e()}>Rehearse with ${Zs} bots</button>
    <button @click=${()=>e(It)}>Rehearse ${It} times as fast</button>`}function en(t){let{rehearsal:e,settings:s,phase:n}=t.views.class;if(!e||n==="ended")return u;let o=i=>a`
    <button aria-pressed=${s.speed===i} @click=${()=>t.send({type:"configure",speed:i})}>
      ${i===1?"Real time":`${i}\xD7 speed`}
    </button>`;return a`
    <section class="card spread wrapping rehearsal" aria-label="Rehearsal">
      <p><b>This is a rehearsal.</b> It never counts for grades.</p>
      <div class="row" role="group" aria-label="Clock">${Wo.map(o)}</div>
      <button @click=${()=>ie(t,{type:"new_class"})}>Start the real class</button>
    </section>`}function tn(t,e){let s=URL.createObjectURL(t);Object.assign(document.createElement("a"),{href:s,download:t.name}).click(),setTimeout(()=>URL.revokeObjectURL(s),e)}var sn="Pit did not answer. Check that it is running, then try again.",Ko="Pit could not make this file. The window that it runs in says why. Nothing is lost.",nn="You are signed out. Run pit link for a new link to the console.";async function O(t,e){let s=await fetch(t,e).catch(()=>null),n=await s?.json().catch(()=>null);if(s?.ok&&n)return n;throw new Error(n?.message??(s?.status===403?nn:sn))}async function on(t){let e=await fetch(t).catch(()=>null),s=await e?.blob().catch(()=>null);if(!e||!s)throw new Error(sn);if(!e.ok)throw new Error(e.status===403?nn:Ko);let[,n]=e.headers.get("Content-Disposition")?.split("filename=")??[];return new File([s],n,{type:s.type})}var Xe=(t,e,s)=>O(t,{method:"POST",headers:{"Content-Type":e},body:s});var Jo=6e5,Se=new Set;function Ge(t,e,s,n){let o=i=>{i.preventDefault(),Se.has(e)||Yo(t,e)};return a`
    <a class="button download ${Se.has(e)?"making":""}" href=${e} download @click=${o}>
      ${s} <small class="muted" aria-live="polite">${Se.has(e)?"Making the file\u2026":n}</small>
    </a>`}async function Yo(t,e){Se.add(e),t.draw();try{let s=await on(e);tn(s,Jo),t.say(`${s.name} is in your browser's downloads.`,"done")}catch(s){t.say(s.message,"refused")}Se.delete(e)}var zo={html:["Report","Opens in a browser, and prints to PDF"],xlsx:["Excel workbook","Standings, hands, trades and quotes"],csv:["Trades as CSV","A row for each trade"],json:["Hands as JSON","Every hand in full"]},Qe=!1;function rn(t){let{code:e,finished_hands:s}=t.views.class,n=zs(t.views).map(({rank:i,name:r,bot:l,bank_cents:c})=>a`
      <tr>
        <td>${i}</td>
        <th scope="row">${r}${l?" (bot)":""}</th>
        <td class="figure">${Ye(c)}</td>
      </tr>`),o=a`
    <table class="listing">
      <tr><th scope="col" class="rank">Rank</th><th scope="col">Name</th><th scope="col" class="figure">Bank</th></tr>
      ${n}
    </table>`;return a`
    <div class="columns">
      <section class="card stack">
        <div class="spread"><h2>Standings</h2>${s.length?a`<a class="button" href="/replay/${e}">Replay a hand</a>`:u}</div>
        ${n.length?o:a`<p class="muted">They appear after the first hand for money.</p>`}
      </section>
      <section class="card stack">
        <h2>Download</h2>
        ${Ft(t,e)}
        <p class="muted">The gradebook, and files for Canvas and Moodle, are under <a href="#roster">Roster</a>.</p>
      </section>
    </div>`}function Ft(t,e){let s=()=>{Qe=!Qe,t.draw()};return a`
    ${Object.entries(zo).map(([n,[o,i]])=>Ge(t,`/console/classes/${e}/export.${n}${Qe?"?anonymous":""}`,o,i))}
    <label class="check"><input type="checkbox" .checked=${Qe} @change=${s}> Leave out typed names and IDs</label>`}function an(t){return a`
    <section class="stack">
      <div class="spread wrapping">
        <h2>All classes</h2>
        <div class="row">
          <button @click=${()=>ie(t,{type:"new_class"})}>Start a new class</button>
          ${ze(t)}
        </div>
      </div>
      ${t.views.console.classes.map(e=>Xo(t,e))}
    </section>`}function Xo(t,{code:e,title:s,opened_at:n,rehearsal:o,ended:i,students:r,hands:l}){let c=s||`Class ${e}`,h=e===t.views.class.code,p=new Date(n*1e3).toLocaleString(void 0,{dateStyle:"medium",timeStyle:"short"}),d=[h&&"open now",o&&"rehearsal",i&&"ended"].filter(Boolean),f={question:`Delete ${c}?`,detail:"Its students, hands and results are erased for good. Download anything that you need first.",yes:"Delete for good"},w=()=>a`${Ft(t,e)}<p role="status">${t.notice?.text}</p>`,k=a`
    <a class="button" href="/debrief/${e}" target="pit-projector">Debrief</a>
    <button @click=${()=>t.show(()=>S(t,`Download ${c}`,w()))}>Download</button>`;return a`
    <section class="card spread wrapping" aria-label=${c}>
      <div>
        <h3>${c} ${d.map(H=>a`<span class="tag">${H}</span> `)}</h3>
        <p class="muted">${p} · ${e} · ${y(r,"player")} · ${y(l,"hand")}</p>
      </div>
      <div class="row">
        ${h?u:a`<button @click=${()=>ie(t,{type:"open_class",code:e})}>Reopen</button>`}
        ${l?k:u}
        <button @click=${()=>$(t,f,()=>t.send({type:"delete_class",code:e}))}>Delete</button>
      </div>
    </section>`}function v(t){return t.target}function ln(t){let{join:e,console:s,class:n}=t.views;if(n.phase==="ended")return u;let{locked:o}=n.settings,{reached:i}=s.network;return a`
    <aside class="stack joining" aria-label="Joining">
      <section class="card stack invitation">
        <h2 class="network-check ${i?"reached":""}" role="status">
          ${i?"\u2713 Phones can reach Pit":"No other device has connected yet"}
        </h2>
        ${Gs(e)}
        <p><a href=${e.url} target="_blank">${e.address}</a><b class="code">${e.code}</b></p>
        <button @click=${()=>t.send({type:"configure",locked:!o})}>
          ${o?"Joining is locked. Unlock":"Lock joining"}
        </button>
      </section>
      ${i?cn(t):a`<section class="card stack network">${Go(t)} ${cn(t)}</section>`}
    </aside>`}function Go(t){let{only_this_computer:e,public_url:s,choices:n}=t.views.console.network;return s?a`<p>Scan the code with your own phone. If nothing loads, check that ${s} leads to Pit.</p>`:e?a`<p>
      Only this computer can open this address. Connect it to a network, and start Pit without <code>--host</code>.
    </p>`:a`
    <p>Scan the code with your own phone. If nothing loads, try these in turn:</p>
    <ol>
      <li>Put the phone on the same Wi-Fi as this computer, and turn off any VPN.</li>
      ${n.length>1?a`<li>Pick another address below.</li>`:u}
      <li>Let Python through this computer's firewall.</li>
      <li>Campus Wi-Fi often keeps devices apart. For a small class, put everyone on a phone's hotspot.</li>
      <li>For a large one, give Pit a public address with <code>--public-url</code>. The manual shows how.</li>
    </ol>`}function cn(t){let{choices:e,address:s}=t.views.console.network;return e.length<2?u:a`
    <label class="field">
      Address in the QR code
      <select @change=${o=>t.send({type:"choose_address",address:v(o).value})}>
        ${e.map(({name:o,address:i})=>a`<option value=${i} .selected=${i===s}>${i} (${o})</option>`)}
      </select>
    </label>`}async function hn(t,e){for(;e();){let s=await fetch(t).catch(()=>null),n=await s?.json().catch(()=>null);if(s&&s.status!==202&&e()){if(s.ok&&n)return n;throw new Error(n?.message??"Pit could not work this out. The window that it runs in says why.")}await Qo(n?.retry_ms??3e3)}return null}function Qo(t){return new Promise(e=>setTimeout(e,t*(.25+1.5*Math.random())))}var Zo={question:"Finish the lesson?",detail:"Phones can no longer answer. The console has the report under Results, and grades under Roster.",yes:"Finish the lesson"},Ze={moment:"",slides:null};function Ee(t){let{lesson:e,class:s}=t.views;return e?.lesson&&(s.phase==="lobby"||s.phase==="results")?e:null}function Oe(t){let{lesson:e,class:s}=t.views;if(e.kind!=="debrief")return[];let n=JSON.stringify([s.code,s.finished_hands,e.step,e.topics,e.game]);if(n!==Ze.moment){let o={moment:n,slides:null};Ze=o,hn("/console/lessons/slides",()=>Ze===o).catch(i=>(t.say(i.message,"refused"),{slides:[]})).then(i=>{o.slides=i?.slides??null,t.draw()})}return Ze.slides}function un(t){let{moves:e,step:s,slide:n}=t.views.lesson,o=Oe(t),i=h=>({type:"show_slide",step:s,slide:n+h}),r=(h,p,d)=>{let f=()=>t.send(d);return{label:h,key:p,run:d.type==="end_lesson"?()=>$(t,Zo,f):f}},l=r(e.label," ",e.next);o?n+1<o.length&&(l=r("Next"," ",i(1))):l={...l,run:()=>t.say("The slides are being worked out.","refused")};let c=n?i(-1):e.back;return[l,...c?[r("Back","b",c)]:[],r("Skip","k",e.skip)]}var ei={question:"Ring the bell now?",detail:"Trading stops at every table, and the hand is paid out as it stands.",yes:"Ring the bell"},ti={question:"Void this hand?",detail:"Its trades are called off, no money moves, and it is left out of the results.",yes:"Void the hand"},si={question:"End the class?",detail:"It takes no more hands after that. Its debrief and downloads stay.",yes:"End the class"};function Ce(t){let{phase:e,hand:s,code:n,finished_hands:o}=t.views.class,i=(h,p,d,f)=>({label:h,key:p,run:()=>t.send(d,{done:f})}),r=(h,p,d,f)=>({label:h,key:p,run:()=>$(t,f,()=>t.send({type:d,hand:s?.number}))}),l=o.length?[{label:"Debrief",key:"d",run:()=>location.assign(`/debrief/${n}`)}]:[];if(e==="ended")return[...l,i("Start a new class","n",{type:"new_class"})];if(Ee(t))return[...un(t),i("Extra hand","h",{type:"deal"})];if(e==="lobby"||e==="results")return[i(s?"Next hand":"Deal"," ",{type:"deal"}),i("Practice hand","x",{type:"deal",practice:!0}),...l,...s?[r("End class","e","end_class",si)]:[]];let c=[i("Add 30 seconds","t",{type:"add_time",seconds:30},"Added 30 seconds."),r("Ring the bell","r","bell",ei)];return[s?.paused?i("Resume"," ",{type:"resume"}):i("Pause"," ",{type:"pause"}),...c.map(h=>({...h,disabled:e!=="playing"})),r("Void","v","void",ti)]}function et(t,e){let{code:s,phase:n}=t.views.class,o=({label:l,run:c,disabled:h},p="")=>a`<button class=${p} ?disabled=${h||!t.link.online} @click=${c}>${l}</button>`,i=n==="lobby"&&!q(t.views).length,r=i?a`<a class="button primary next" href="/projector/${s}" target="pit-projector">Show the QR code</a>`:o(e[0],"primary next");return a`${r}<div class="row others">${e.slice(i?0:1).map(l=>o(l))}</div>`}function dn(t){let e=Ee(t);if(!e)return null;let s=a`<a href="#lessons">Step ${e.step+1} of ${e.steps}</a> · ${e.label}`;return a`
    <section class="card now" aria-label="Now">
      <div><h2>${e.title}</h2><p class="muted">${s}${oi(t,e)} · ${ni(t)}</p></div>
      ${et(t,Ce(t))}
    </section>`}function ni(t){let e=t.views.notes.late_minutes,s=e?`${y(Math.abs(e),"minute")} ${e>0?"behind":"ahead"}`:"On time";return a`<span class="tag ${e>0?"behind":""}">${s}</span>`}function oi(t,e){let s=q(t.views),n=Oe(t);if(e.asks)return` \xB7 ${_(e.answered)} answered`;if(e.kind==="join")return` \xB7 ${_(s.length)} here`;if(!n)return" \xB7 working out the slides\u2026";if(n.length)return` \xB7 slide ${e.slide+1} of ${n.length}`;if(!e.hands)return"";let o=s.filter(i=>i.ready).length;return` \xB7 ${e.hands_played} of ${y(e.hands,"hand")} played \xB7 ${_(o)} of ${_(s.length)} ready`}function pn(t){let e={" ":" ",PageDown:" ",PageUp:"b"};addEventListener("keydown",s=>{if(location.hash!=="#lessons"||es(s)||t.dialog||!t.views.class||s.repeat)return;let n=Ee(t)&&Ce(t).find(({key:o})=>o===e[s.key]);n&&(s.preventDefault(),n.run())})}var ii=["spades","clubs","hearts","diamonds"],Dt={spades:"M50 0C40 20 6 38 6 61c0 13 10 21 21 21 8 0 15-4 19-10-1 12-5 21-13 28h34c-8-7-12-16-13-28 4 6 11 10 19 10 11 0 21-8 21-21C94 38 60 20 50 0z",clubs:"M50 1a22 22 0 0 0-17 36 22 22 0 1 0 13 31c-1 14-5 24-13 32h34c-8-8-12-18-13-32a22 22 0 1 0 13-31A22 22 0 0 0 50 1z",hearts:"M50 98C40 76 3 56 3 29 3 14 14 4 27 4c11 0 19 7 23 17C54 11 62 4 73 4c13 0 24 10 24 25 0 27-37 47-47 69z",diamonds:"M50 0C39 18 26 35 11 50c15 15 28 32 39 50 11-18 24-35 39-50C74 35 61 18 50 0z"};function Mt(t){return ii["\u2660\u2663\u2665\u2666".indexOf(t)]}function ri(t,{named:e=!1}={}){return a`<svg class="suit ${t}" viewBox="0 0 100 100" role="img" aria-label=${t} aria-hidden=${e}
    ><path d=${Dt[t]}></path></svg>`}function tt(t){return t.split("**").map((e,s)=>s%2?a`<b>${fn(e)}</b>`:fn(e))}function fn(t){return t.split(/([♠♣♥♦](?:↔[♠♣♥♦])?)/).map((e,s)=>{if(s%2===0)return e;let n=[...e].map(o=>o==="\u2194"?"\u2194\uFE0E":ri(Mt(o)));return a`<span class="figure">${n}</span>`})}var ai=/[♠♣♥♦](?![^<]*>)/g,ci=/[♠♣♥♦]↔[♠♣♥♦](?![^<]*>)/g;function z(t){let s=t.replace(ci,'<span class="figure">$&</span>').replace(ai,n=>{let o=Mt(n);return`<svg class="suit ${o}" viewBox="0 0 100 100" role="img" aria-label="${o}"><path d="${Dt[o]}"/></svg>`});return a`<div class="markdown" .innerHTML=${s.replaceAll("\u2194","\u2194\uFE0E")}></div>`}function mn({choices:t,result:e},s=null){let n=e?.tallies.reduce((i,r)=>i+r,0)||1,o=(i,r)=>{let l=e?.tallies[r]??0,c=Math.round(100*l/n),h=i===e?.answer;return a`
      <li class=${h?"right":""} style="--share: ${c}%">
        <span class="words">
          ${tt(i)} ${h?a`<span class="tag">✓ Right</span>`:u}
          ${i===s?a`<span class="tag">Yours</span>`:u}
        </span>
        ${e?a`<span class="figure"><b>${c}%</b> <span class="muted">(${_(l)})</span></span>`:u}
      </li>`};return a`<ul class="plain-list tallies">${t.map(o)}</ul>`}var Ne=window.name==="pit-projector";var li={question:"Is this screen off the projector?",detail:"The next screen has a QR code that gives this console to whoever scans it first. Students must not see it.",yes:"Only I can see it"};function st(t){return a`<button @click=${()=>$(t,li,()=>hi(t))}>Open the console on my phone</button>`}async function hi(t){try{let{url:e,svg:s,minutes:n}=await O("/console/phone-link",{method:"POST"}),o=new DOMParser().parseFromString(s,"image/svg+xml").documentElement,i=a`
      <a class="sign-in-code" href=${e} aria-label="The link in the QR code">${o}</a>
      <p>Scan it with your own phone. It works once, within ${n} minutes.</p>
      <p class="muted">If a student gets there first, press <b>Sign out other browsers</b> under Settings.</p>`;t.show(()=>S(t,"The console on your phone",i))}catch(e){t.say(e.message,"refused")}}function re(t,e,s=""){return a`<button class=${s} @click=${i=>v(i).nextElementSibling.click()}>${t}</button><input type="file" hidden @change=${i=>{let r=v(i);r.files?.length&&e(r.files[0]),r.value=""}}>`}function ae(t,e,s){let n=new URLSearchParams({file:e.name});return Xe(`${t}?${n}`,"application/octet-stream",e.slice(0,s+1))}function nt(t,e){let s=e.message.split(`
`),n=a`${s.map(o=>a`<p class="problem">${o}</p>`)}<p>Nothing has changed.</p>`;t.show(()=>S(t,"That file cannot be used",n))}var ot="/console/lessons";function gn(){return O(ot)}function yn(){return O(`${ot}/answers`)}function bn(t,e){return ae(`${ot}/upload`,t,e)}function U(t,e){return`${ot}/${t}${e?`?${new URLSearchParams({plan:e})}`:""}`}var P=null;function wn(t){let{lesson:e,class:s}=t.views,n=JSON.stringify([s.code,e.lesson,e.step]);P?.question!==n&&(P=null);let o=async()=>{try{let{step:h,answers:p}=await yn();h===e.step&&(P={question:n,answers:p,count:t.views.lesson.answered}),t.draw()}catch(h){t.say(h.message,"refused")}},i=()=>{P=null,t.draw()},r=h=>{let p=e.picked.includes(h);return a`
      <li class="spread">
        <span>${h}</span>
        <button class=${p?"primary":""} @click=${()=>t.send({type:"pick_answer",step:e.step,text:h,shown:!p})}>
          ${p?"Take down":"Project"}
        </button>
      </li>`},l=[...new Set([...P?.answers??[],...e.picked])],c=e.answered-(P?.count??0);return a`
    <section class="card stack" aria-label="Answers">
      <div class="spread wrapping">
        <h2>${y(e.answered,"answer")}</h2>
        <div class="row">
          <button @click=${o}>${P?`Refresh${c>0?` (${c} new)`:""}`:"Read the answers"}</button>
          ${P?a`<button @click=${i}>Hide</button>`:u}
        </div>
      </div>
      ${P?u:a`<p class="muted">They come without names. If this screen is mirrored, read them on your phone.</p>`}
      ${l.length?a`<ul class="plain-list answers">${l.map(r)}</ul>`:u}
    </section>`}var ui={question:"Stop the lesson here?",detail:"Its hands and answers are kept, and the class stays open.",yes:"Stop the lesson"};function $n(t){let{lesson:e,notes:s}=t.views;return a`
    <div class="columns">
      <div class="stack">
        ${e.asks&&!e.choices.length?wn(t):u}
        <details class="card notes" ?open=${!Ne}>
          <summary>Your notes <span class="muted">· ${Ne?"they hold the answers, and the class may see this screen":"fold them away if this screen is mirrored"}</span></summary>
          ${s.notes?z(s.notes):a`<p class="muted">This step has none.</p>`}
        </details>
        ${di(t)}
      </div>
      ${pi(t)}
    </div>`}function di(t){let{lesson:e}=t.views,s=Oe(t)?.[e.slide];return e.showing_hand||!(e.text||e.choices.length||s)?u:a`
    <section class="card stack">
      <h2>On the projector</h2>
      ${z(e.text)} ${e.choices.length?mn(e):u}
      ${s?a`<p><b>${s.title}</b></p><p>Ask the room: ${s.question}</p>`:u}
    </section>`}function pi(t){let{lesson:e,notes:s}=t.views,n=new Date(s.ends_at*1e3).toLocaleTimeString(void 0,{timeStyle:"short"}),o=s.outline.map(({title:i,minutes:r,visited:l},c)=>a`
      <li>
        <button aria-current=${c===e.step?"step":"false"} @click=${()=>t.send({type:"go_to_step",step:c})}>
          <span class="muted figure">${l&&c!==e.step?"\u2713":c+1}</span>
          <span class="clipped">${i}</span>
          <span class="muted figure" aria-label=${y(r,"minute")}>${r} min</span>
        </button>
      </li>`);return a`
    <section class="card stack" aria-label="The plan">
      <h2>${e.lesson}</h2>
      <p class="muted">At this pace you end at ${n}.</p>
      <ol class="plain-list outline">${o}</ol>
      <div class="row">
        <a class="button" href=${U("guide")} target="_blank">Guide</a>
        <a class="button" href=${U("handout")} target="_blank">Handout</a>
        ${st(t)}
        ${s.late_minutes?a`<button @click=${()=>t.send({type:"call_on_time"})}>Call this on time</button>`:u}
        <button @click=${()=>$(t,ui,()=>t.send({type:"end_lesson"}))}>Stop the lesson</button>
      </div>
    </section>`}var X=null,qt="";function vn(t){if(X||(X="loading",it(t)),X==="loading")return a`<p class="muted">Loading the lesson plans…</p>`;if(X instanceof Error)return a`<p class="problem" role="alert">${X.message} <button @click=${()=>it(t)}>Try again</button></p>`;let{plans:e,max_upload_bytes:s}=X,n=e.find(({key:o})=>o===qt)??e[0];return a`
    <div class="shelf">
      <section class="stack" aria-label="Lesson plans">
        ${e.map(o=>mi(t,o,o===n))}
        ${re("Upload your own\u2026",o=>fi(t,o,s))}
        <a class="button" href=${U("handout")} target="_blank">Handout of the rules in force</a>
      </section>
      ${gi(t,n)}
    </div>`}async function it(t){X=await gn().catch(e=>e),t.draw()}async function fi(t,e,s){try{let{key:n,replaced:o}=await bn(e,s);qt=n,await it(t),t.say(`${e.name} ${o?"has replaced your plan of the same title":"is on the list"}.`,"done")}catch(n){nt(t,n)}}function mi(t,{key:e,own:s,title:n,minutes:o,level:i},r){return a`
    <button class="plan" aria-pressed=${r} @click=${()=>{qt=e,t.draw();let c=document.getElementById("plan-preview");c&&c.getBoundingClientRect().top>innerHeight/2&&c.scrollIntoView()}}>
      ${n}<small class="muted">${[`${o} minutes`,i,s&&"your own"].filter(Boolean).join(" \xB7 ")}</small>
    </button>`}function gi(t,e){let{key:s}=e,n=()=>$(t,{question:`Delete ${e.title}?`,detail:"Classes that have used it keep their own copy.",yes:"Delete"},()=>t.send({type:"delete_plan",plan:s},{done:"Deleted."}).then(()=>it(t))),o=(i,r)=>r?a`<h3>${i}</h3>${z(r)}`:u;return a`
    <section id="plan-preview" class="card stack" aria-label="Preview">
      <h2>${e.title}</h2>
      <p>${e.summary}</p>
      <div class="row">
        <button class="primary" @click=${()=>t.send({type:"start_lesson",plan:s})}>Start this lesson</button>
        <a class="button" href=${U("guide",s)} target="_blank">Teacher's guide</a>
        <a class="button" href=${U("handout",s)} target="_blank">Student handout</a>
        <a class="button" href=${U("file",s)} download>Download to edit</a>
        ${e.own?a`<button class="quiet" @click=${n}>Delete…</button>`:u}
      </div>
      ${e.goals.length?a`<h3>Students will be able to</h3>
            <div class="markdown"><ul>${e.goals.map(i=>a`<li>${i}</li>`)}</ul></div>`:u}
      <h3>Steps, by the minute that they start</h3>
      <div>${e.steps.map(yi)}</div>
      ${o("Before the class",e.preparation)} ${o("Homework",e.homework)}
    </section>`}function yi({starts_at:t,label:e,title:s,plays:n,text:o,choices:i,answer:r,notes:l}){let c=h=>a`<li>${h}${h===r?" (right)":""}</li>`;return a`
    <details class="step">
      <summary><span class="muted figure">${t}</span><span>${s}</span><span class="tag">${e}</span></summary>
      <div class="stack">
        ${n?a`<p class="muted">${n}</p>`:u}
        ${o||i.length?a`<div class="shown stack">${z(o)}<ul>${i.map(c)}</ul></div>`:u}
        ${z(l)}
      </div>
    </details>`}function _n(t){return t.views.lesson.lesson&&t.views.notes.outline?$n(t):vn(t)}function kn(t){return t.map(e=>a`<p>${tt(e)}</p>`)}function xn(t){return[a`<section class="card stack" aria-label="The game">${kn([...t.summary,...t.twists])}</section>`,a`<section class="card stack"><h2>How to trade</h2>${kn(t.how_to_play)}</section>`]}var rt="/console/rules";function at(){return O(rt)}function An(t){return Xe(`${rt}/preview`,"application/json",JSON.stringify(t))}function Tn(t,e){return ae(`${rt}/upload`,t,e)}function Sn(t){return`${rt}/download?${new URLSearchParams(t)}`}var bi=250;function L(t){return Array.isArray(t)?t.join(", "):String(t??"none")}function Ut(t,e){return Object.keys(t).every(s=>L(t[s])===L(e[s]))}var ce=class{constructor(e,s){this.app=e,this.catalogue=s,this.source=this.inForce(),this.lastInForce=e.views.class.rules,this.edited=!1,this.typed={},this.students="",this.showsAll=!1,this.preview=null,this.problems=[],this.trouble="",this.previewed="",this.timer=0,this.load(this.source)}get fields(){return this.catalogue.games.find(({game:e})=>e===this.source.game)?.fields??[]}get isBroken(){return this.fields.some(({key:e})=>this.problemWith(e))}get isInForce(){return this.holds(this.app.views.class.rules)}followTheClass(){let[e,s]=[this.lastInForce,this.app.views.class.rules];e.name===s.name&&Ut(e.options,s.options)||(this.lastInForce=s,this.holds(e)&&this.load(this.inForce()))}inForce(){let{game:e,name:s,options:n}=this.app.views.class.rules;return[...this.catalogue.saved,...this.catalogue.presets].find(r=>r.name===s&&Ut(n,r))??{...n,game:e,name:s,description:""}}load(e){this.source=e,this.edited=!1,this.typed=Object.fromEntries(this.fields.map(({key:s})=>[s,L(e[s])])),this.showsAll=this.fields.some(s=>!s.common&&this.differs(s)),this.problems=[],this.check()}differs({key:e,standard:s}){return this.typed[e]!==L(s)}edit(e,s){e==="students"?this.students=s:[this.typed[e],this.edited]=[s,!0],this.app.draw()}keepFresh(){this.previewed!==this.fingerprint()&&(this.previewed=this.fingerprint(),clearTimeout(this.timer),this.timer=setTimeout(()=>this.check(),bi))}async check(){clearTimeout(this.timer);let e=this.fingerprint();this.previewed=e;try{let{preview:s,problems:n}=await An(this.request());return e!==this.fingerprint()?this.check():(this.preview=s??this.preview,this.problems=n,this.trouble="",this.showsAll||=this.fields.some(({key:o,common:i})=>!i&&this.problemWith(o)),s)}catch(s){return this.trouble=s.message,null}finally{this.app.draw()}}problemWith(e){return this.problems.filter(({option:n})=>n===e).map(({message:n})=>n).join(" ")}async refreshCatalogue(){try{this.catalogue=await at()}catch(e){this.trouble=e.message}this.app.draw()}holds({name:e,options:s}){let n=this.isBroken?null:this.preview?.rules;return n?.name===e&&Ut(n.options,s)}request(){let{game:e,name:s,description:n}=this.source;return{values:{game:e,...this.typed,...this.edited?{}:{name:s,description:n}},students:this.students}}fingerprint(){let e=this.app.views.people.next_tables.map(({students:s})=>s.length);return JSON.stringify([this.request(),e])}};async function G(t,e){let s=await t.check();if(s)return e(t,s);t.app.say(t.trouble||"Mend the marked options first.","refused");let n=t.fields.find(({key:o})=>t.problemWith(o));requestAnimationFrame(()=>document.getElementById(`rule-${n?.key}`)?.focus())}function Ht({app:t},{rules:{name:e,options:s}}){return t.send({type:"choose_rules",name:e,rules:s},{done:`The next hand is ${e}.`})}function En(t,{rules:{name:e,options:s},description:n}){let o=Object.entries({...s,name:e,description:n}).map(([r,l])=>[r,L(l)]),i=Sn(Object.fromEntries(o));Object.assign(document.createElement("a"),{href:i,download:""}).click()}async function On(t,e){let{app:s}=t;try{t.load(await Tn(e,t.catalogue.max_upload_bytes)),s.say(`${e.name} is in the form.`,"done")}catch(n){nt(s,n)}}function Cn(t,{rules:e}){let{app:s,source:n,catalogue:o}=t,i=o.presets.some(({name:c})=>c===n.name)?null:n;async function r(c,h=!1){let p=await s.send({type:"save_rules",rules:e.options,...c,replace:h},{done:"Saved."});if(p.code==="name_taken"){let d={question:"Replace them?",detail:p.message??"",yes:"Replace"};$(s,d,()=>r(c,!0))}else p.ok&&(s.show(null),await t.refreshCatalogue(),t.load(t.catalogue.saved.find(({name:d})=>d===p.name)??n))}let l=()=>a`
    <form class="stack" @submit=${Te(r)}>
      <label class="field">
        <b>Name</b><input name="name" required data-focus autocomplete="off" value=${i?.name??""}>
      </label>
      <label class="field">
        <b>A note for yourself</b><input name="description" autocomplete="off" value=${i?.description??""}>
      </label>
      <p class="problem" role="alert">${s.problem||u}</p>
      <button class="primary">Save</button>
    </form>`;s.show(()=>S(s,"Save these rules",l()))}function Nn(t){let{name:e}=t.source;$(t.app,{question:`Delete ${e}?`,detail:"The rules in force and the hands already played stay as they are.",yes:"Delete"},async()=>{await t.app.send({type:"delete_rules",name:e},{done:"Deleted."}),await t.refreshCatalogue()})}function Bn(t){let e=r=>Pn(r)?0:r.control==="switch"?2:1,s=({key:r,needs:l})=>t.problemWith(r)||Object.keys(l).every(c=>t.typed[c]===L(l[c])),n=t.fields.filter(s).sort((r,l)=>e(r)-e(l)),o=r=>a`
    <div class="rule-fields">
      ${n.filter(l=>l.common===r).map(l=>wi(t,l))}
    </div>`,i=r=>{t.showsAll=r.target.open,t.app.draw()};return a`
    <section class="card stack rule-options" aria-labelledby="rule-options">
      <h2 id="rule-options">Options</h2>
      ${o(!0)}
      <details .open=${t.showsAll} @toggle=${i}>
        <summary>More options</summary>
        ${o(!1)}
      </details>
    </section>`}function jt(t,e){return a`<p class="problem" id="rule-${e}-problem" aria-live="polite">${t.problemWith(e)||u}</p>`}function wi(t,e){let{key:s,label:n,help:o,standard:i}=e,r=$i[e.control](t,e),l=typeof i=="boolean"?i?"on":"off":L(i);return a`
    <div class="field ${Pn(e)?"wide":""}">
      ${e.control==="switch"?a`<label class="check">${r}<b>${n}</b></label>`:a`<label for="rule-${s}"><b>${n}</b></label>${r}`}
      ${jt(t,s)}
      <p class="muted" id="rule-${s}-help">
        ${o} ${t.differs(e)?a`<span class="tag">Standard: ${Ln(l)}</span>`:u}
      </p>
    </div>`}var $i={switch:vi,menu:_i,number:Rn,text:Rn};function vi(t,{key:e}){return a`
    <input
      type="checkbox" id="rule-${e}" .checked=${t.typed[e]==="true"}
      aria-describedby=${Vt(e)} aria-invalid=${!!t.problemWith(e)}
      @change=${s=>t.edit(e,String(v(s).checked))}
    >`}function _i(t,{key:e,words:s}){return a`
    <select
      id="rule-${e}" aria-describedby=${Vt(e)} aria-invalid=${!!t.problemWith(e)}
      @change=${n=>t.edit(e,v(n).value)}
    >
      ${s.map(n=>a`<option value=${n} .selected=${n===t.typed[e]}>${Ln(n)}</option>`)}
    </select>`}function Rn(t,{key:e,words:s,control:n}){return a`
    <input
      id="rule-${e}" .value=${t.typed[e]} list=${s.length?`rule-${e}-words`:u}
      inputmode=${n==="number"?"numeric":"text"} autocomplete="off" autocapitalize="off" spellcheck="false"
      aria-describedby=${Vt(e)} aria-invalid=${!!t.problemWith(e)}
      @input=${o=>t.edit(e,v(o).value)}
    >
    <datalist id="rule-${e}-words">${s.map(o=>a`<option value=${o}></option>`)}</datalist>`}var Pn=t=>Array.isArray(t.standard),Vt=t=>`rule-${t}-problem rule-${t}-help`,Ln=t=>t.replace(/_/g," ");function In(t){let{app:e}=t,{rules:s,split:n}=e.views.class,o={type:"choose_rules",rules:s.options,name:s.name},i=()=>G(t,(h,{rules:{options:p,name:d}})=>e.send({...o,split:{rules:p,name:d}},{done:"The room is split from the next hand on."})),r=()=>e.send(o,{done:`Every table plays ${s.name}.`}),l=a`
    <p><span class="tag">A</span> ${s.name} <span class="tag">B</span> ${n?.name}</p>
    <p class="muted">Tables get one at random, and the other in the hand after. Play an even number of hands.</p>
    <button @click=${r}>Stop splitting</button>`,c=a`
    <p class="muted">
      Half the tables keep ${s.name}, and half play the rules in this form. The debrief compares the two.
    </p>
    <button ?disabled=${t.isBroken||t.isInForce} @click=${i}>Split the room</button>
    ${t.isInForce?a`<p class="muted">Change an option or pick another preset first.</p>`:u}`;return a`<section class="card stack"><h2>Run an experiment</h2>${n?l:c}</section>`}var A=null;function Fn(t){return A||Mn(t),ki(t)}function Dn(t){let{phase:e,split:s}=t.views.class,n=A;return!(location.hash==="#rules"&&(e==="lobby"||e==="results")&&!s)||!(n instanceof ce)||!n.preview||n.isInForce?[]:[{label:"Use these rules",key:"",run:()=>G(n,Ht)}]}async function Mn(t){A="opening",A=await at().then(e=>new ce(t,e),e=>e),t.draw()}function ki(t){return A instanceof Error?a`<p class="problem" role="alert">${A.message} <button @click=${()=>Mn(t)}>Try again</button></p>`:A instanceof ce?(A.followTheClass(),A.keepFresh(),a`
    <div class="rules-editor">
      ${xi(A)}
      <div class="rule-preview stack">${Ai(A)}${In(A)}${Ti(A)}</div>
      ${Bn(A)}
    </div>`):a`<p class="muted">Loading the rules…</p>`}function xi(t){let{games:e,presets:s,saved:n}=t.catalogue,o=[...s,...n],i=t.edited?null:o.find(c=>JSON.stringify(c)===JSON.stringify(t.source)),r=c=>t.load(o[Number(v(c).value)]),l=(c,h)=>a`
    <optgroup label=${c}>
      ${h.map(p=>a`<option value=${o.indexOf(p)} .selected=${p===i}>${p.name}</option>`)}
    </optgroup>`;return a`
    <section class="card stack rule-source" aria-label="Presets and saved rules">
      <div class="field">
        <label for="rule-source"><b>Start from</b></label>
        <select id="rule-source" @change=${r}>
          <option disabled ?hidden=${!!i} .selected=${!i}>
            ${t.source.name}${t.edited?", changed":""}
          </option>
          ${n.length?l("Saved by you",n):u}
          ${e.map(({game:c,title:h})=>l(h,s.filter(p=>p.game===c)))}
        </select>
        <p class="muted">${t.source.description}</p>
      </div>
      <div class="row">
        <button @click=${()=>G(t,Cn)}>Save…</button>
        <button @click=${()=>G(t,En)}>Download</button>
        ${re("Upload\u2026",c=>On(t,c))}
        ${i&&n.includes(i)?a`<button class="quiet" @click=${()=>Nn(t)}>Delete…</button>`:u}
      </div>
    </section>`}function Ai(t){let{preview:e,isBroken:s}=t,n=t.app.views.class.rules.name;return a`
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
          @input=${o=>t.edit("students",v(o).value)}
        >
      </label>
      ${jt(t,"students")}
      <p class="problem" role="alert">${t.trouble||u}</p>
      <button class="primary" @click=${()=>G(t,Ht)}>Use for the next hand</button>
      <p class="muted">
        ${t.isInForce?a`<span class="tag">In force</span> The next hand uses these rules.`:a`<span class="tag waiting">Not used yet</span> The next hand is still <button class="quiet inline" @click=${()=>t.load(t.inForce())}>${n}</button>`}
      </p>
    </section>`}function Ti({preview:t}){return t?a`
    <div class="stack rule-reading">
      <h2>What students read: ${t.rules.name}</h2>
      ${xn(t.rules)}
    </div>`:u}function qn(t){let{phase:e}=t.views.class,[s,n]=Si(t);return a`
    <section class="card now" aria-label="Now">
      <div>
        <h2>${s}</h2>
        <p class="muted">${n}</p>
      </div>
      <p class="clock">${e==="countdown"||e==="playing"?Lt(Xs(t)):u}</p>
      ${et(t,[...Dn(t),...Ce(t)])}
    </section>`}function Si(t){let{people:e,class:s}=t.views,{phase:n,hand:o}=s;if(n==="ended")return["The class has ended",a`Its downloads are under <a href="#results">Results</a>.`];if(o?.paused)return[`${Ae(o)} is paused`,o.paused.message];if(o&&n==="countdown")return[`Dealing ${Ae(o).toLowerCase()}`,"Phones are waking up."];if(o&&n==="playing"){let f=Y(t.views),w=f.filter(H=>H.state==="playing").length,k=w===f.length?y(w,"table"):`${w} of ${f.length} tables`;return[`${Ae(o)} is being played`,`${o.rules.name} \xB7 ${k} trading`]}let i=q(t.views),r=i.filter(f=>f.ready).length,[l,c]=[e.usual_seconds,e.longest_seconds].map(f=>Lt(f*1e3)),h=l===c?`${l} a hand`:`usually ${l} a hand, ${c} at most`,p=i.length?`${_(r)} of ${_(i.length)} ready`:"Waiting for students";return[`${o?`${Ae(o)} ${o.void?"was voided":"is over"} \xB7 `:""}${p}`,a`Next: <a href="#rules">${s.rules.name}${s.split?` against ${s.split.name}`:""}</a> · ${h}`]}var Un="/console/roster",Ei=4e3,Hn=(t="")=>({code:t,report:null,showsNames:!1,search:"",upload:null,reading:"",uploadProblem:"",problem:""}),g=Hn(),Wt=0,Kt=0;addEventListener("hashchange",()=>jn(""));function jn(t){Object.assign(g,Hn(t)),Wt+=1,clearTimeout(Kt)}function Vn(t){g.code!==t.views.class.code&&(jn(t.views.class.code),ct(t))}async function ct(t){let e=++Wt;clearTimeout(Kt);let s=await O(Un+(g.showsNames?"?names":"")).catch(n=>n);e===Wt&&(g.problem=s instanceof Error?s.message:"",s.code===g.code&&(g.report=s),Wn(t),t.draw())}function Wn(t){Kt=setTimeout(()=>(document.hidden||t.views.class.clock_rate?Wn:ct)(t),Ei)}function lt(t,e){Object.assign(g,{showsNames:e,search:""}),!e&&g.report&&(g.report.names=null),t.draw(),ct(t)}async function C(t,e,s){let{ok:n}=await t.send(e,{done:s});return g.code&&await ct(t),n}async function Kn(t,e,s){Object.assign(g,{upload:null,uploadProblem:"",reading:e.name}),t.draw();let n=await ae(`${Un}/upload`,e,s).catch(o=>o);g.reading===e.name&&(g.reading="",n instanceof Error?g.uploadProblem=n.message:g.upload={...n,file:e.name},t.draw())}function Re({id:t,email:e,login:s}){return[t,e||s].filter(Boolean).join(" \xB7 ")}var Oi={canvas:"Canvas",moodle:"Moodle"};function Jn(t,e){let s=Object.entries(Oi).map(([n,o])=>{let{written:i,unwritten:r,match_by:l}=e.gradebooks[n],c=`File for ${o}`,h=`${y(i,"student")}${i&&l?`. Map them by \u201C${l}\u201D.`:""}`;return a`
      ${i?Ge(t,`/console/classes/${e.code}/export.${n}`,c,h):a`<button class="button download" disabled>${c} <small class="muted">${h}</small></button>`}
      ${r?Ci(t,e,n,`${r} not in the ${o} file`):u}`});return a`<section class="card stack" aria-label="Gradebook"><h2>Gradebook</h2>${s}</section>`}function Ci(t,{names:e},s,n){let o=e?.unwritten[s].map(({player:i,who:r,score:l,reason:c})=>a`<li><b>${[i,r].filter(Boolean).join(", ")}</b> (score ${l}) <span class="muted">${c}</span></li>`);return a`
    <details class="missing">
      <summary>${n}</summary>
      ${o?a`<ul class="plain-list stack scrolling" tabindex="0">${o}</ul>`:a`<button class="quiet" @click=${()=>lt(t,!0)}>Show who they are</button>`}
    </details>`}var Jt=6,Ni=2,Ri=[["name","Name"],["id","Student ID"],["email","E-mail"],["login","Login"],["section","Section"]],Bi={question:"Stop using this roster?",detail:"What students typed is kept, and matches any roster that you upload later.",yes:"Stop using it"};function Yn(t,e){let s=t.views.class.settings.ask_identity,n=()=>t.send({type:"configure",ask_identity:!s},{done:"Saved."}),o=()=>C(t,{type:"use_roster",upload:null},"The class has no roster now."),i=re(e.enrolled?"Upload another":"Upload a roster",l=>Kn(t,l,e.max_upload_bytes),e.enrolled||g.upload?"":"primary"),r=e.enrolled?`${y(e.enrolled,"student")} on the roster.`:"Export your gradebook from Canvas or Moodle, or use a list of your own, as CSV or Excel.";return a`
    <section class="card stack" aria-label="Roster">
      <div class="spread wrapping">
        <h2>Roster</h2>
        <div class="row">
          ${e.enrolled?a`<button class="quiet" @click=${()=>$(t,Bi,o)}>Stop using it</button>`:u}
          ${i}
        </div>
      </div>
      <p class="muted" role="status">${g.reading?`Reading ${g.reading}\u2026`:r}</p>
      <p class="problem" role="alert">${g.uploadProblem||u}</p>
      ${g.upload?Pi(t,g.upload):u}
      <label class="check">
        <input type="checkbox" .checked=${s} @change=${n}> Ask students for their ID or e-mail address
      </label>
      ${e.enrolled&&!s?a`<p class="problem">Students are matched by what they type, so tick this box too.</p>`:u}
    </section>`}function Pi(t,{upload:e,file:s,columns:n,notes:o,students:i}){let r=()=>{g.upload=null,t.draw()},l=async()=>{if(!await C(t,{type:"use_roster",upload:e},"The roster is in use."))return;r();let{phase:c,settings:h}=t.views.class;c!=="ended"&&!h.ask_identity&&t.send({type:"configure",ask_identity:!0},{done:"The roster is in use, and phones ask for an ID."})};return a`
    <section class="understood stack" aria-label="What Pit understood">
      <h3>${y(i.length,"student")} in ${s}</h3>
      <ul class="plain-list row">
        ${n.map(([c,h])=>a`<li><b>${c}</b> from “${h}”</li>`)}
      </ul>
      ${o.length?a`<ul class="problem plain-list">${o.map(c=>a`<li>${c}</li>`)}</ul>`:u}
      ${Li(i)}
      <div class="row">
        <button class="primary" @click=${l}>Use this roster</button>
        <button @click=${r}>Cancel</button>
      </div>
    </section>`}function Li(t){let e=Ri.filter(([o])=>t.some(i=>i[o])),s=o=>o.map(i=>a`<tr>${e.map(([r])=>a`<td>${i[r]}</td>`)}</tr>`),n=Math.max(0,t.length-Jt-Ni);return a`
    <div class="scrolling" tabindex="0" role="group" aria-label="The first and last students">
      <table class="listing">
        <tr>${e.map(([,o])=>a`<th scope="col">${o}</th>`)}</tr>
        ${s(t.slice(0,Jt))}
        ${n?a`<tr><td class="muted" colspan=${e.length}>and ${n} more</td></tr>`:u}
        ${s(t.slice(Jt+n))}
      </table>
    </div>`}var Ii=5,Fi=.15;function Yt({hands:t,actions:e,answers:s}){return!t&&!s?"Has not taken part.":`${y(t,"hand")}, ${y(e,"action")}${s?`, ${y(s,"answer")}`:""}.`}function zt(t,e){let{edition:s,enrolled:n,names:o}=g.report??{},i=n?o?.rows??[]:[],r=zn(i,e.typed||e.name),l=p=>{r=zn(i,v(p).value||e.typed||e.name),t.draw()},c=(p,d)=>async()=>await C(t,{...p,student:e.student},d)&&t.show(null),h=p=>a`
    <button class="button download candidate" @click=${c({type:"match_student",row:p,edition:s},"Matched.")}>
      ${i[p].name}
      <small class="muted">${Re(i[p])}${i[p].students.length?" \xB7 has a player already":""}</small>
    </button>`;t.show(()=>g.showsNames?S(t,`Who is ${e.name}?`,a`
            <p class="muted typed">${e.typed?`They typed \u201C${e.typed}\u201D.`:"They typed nothing."} ${Yt(e)}</p>
            <p class="problem" role="alert">${t.problem||u}</p>
            ${i.length?a`<input type="search" data-focus aria-label="Search the roster" placeholder="Search the roster" @input=${l}>`:u}
            ${r.map(h)}
            <div class="row">
              <button @click=${c({type:"match_student",row:null,edition:s},`${e.name} gets no grade.`)}>Leave out</button>
              ${e.verdict==="chosen"?a`<button @click=${c({type:"undo_match"},"Undone.")}>Go by what they typed</button>`:u}
            </div>`):u)}function zn(t,e){let s=Xn(e),n=Array.from(s,(i,r)=>s.slice(r,r+2)),o=t.map(i=>{let r=Xn(`${i.name}|${i.id}|${i.email}|${i.login}`);return n.filter(c=>r.includes(c)).length/(n.length||1)+Number(r.includes(s))+(i.students.length?0:Fi)});return[...t.keys()].sort((i,r)=>o[r]-o[i]).slice(0,Ii)}function Xn(t){return t.normalize("NFKD").replace(/[\s\p{M}]/gu,"").toLowerCase()}var Xt=500,Gn=["duplicate","unknown","nameless"];function Qn(t,e){let s=(...o)=>o.reduce((i,r)=>i+(e.verdicts[r]??0),0),n=[[s("matched","chosen"),e.enrolled?"matched":"gave an ID"],[s(...Gn),"to resolve"],[s("left_out","banned"),"left out"],[e.absent,"absent"]];return a`
    <section class="card stack" aria-label="Students">
      <div class="spread wrapping">
        <h2>Students</h2>
        <button @click=${()=>lt(t,!g.showsNames)}>${g.showsNames?"Hide":"Show"} names and IDs</button>
      </div>
      <ul class="plain-list counts">
        ${n.map(([o,i])=>a`<li><b>${_(o)}</b> ${i}</li>`)}
      </ul>
      ${e.names?Di(t,e,e.names):a`<p class="muted">Names stay hidden until you ask, in case this screen is on the projector.</p>`}
    </section>`}function Di(t,e,{rows:s,players:n}){let o=g.search.toLowerCase().split(/\s+/),i=(...d)=>o.every(f=>d.join(" ").toLowerCase().includes(f)),r=new Map(n.map(d=>[d.student,d])),l=d=>d.students.flatMap(f=>r.get(f)??[]),c=(d,f)=>{let w=f.flatMap(k=>n.filter(H=>H.verdict===k)).filter(({name:k,typed:H})=>i(k,H)).map(k=>Mi(t,e,k,k.row===null?null:s[k.row]));return w.length?a`<h3>${d}</h3><ul class="plain-list scrolling" aria-label=${d}>${w}</ul>`:u},h=s.filter(d=>i(d.name,d.id,d.email,d.login,d.section,...l(d).map(({name:f})=>f)));return a`
    <input type="search" aria-label="Find a student" placeholder="Find by name, ID or alias" @input=${d=>{g.search=v(d).value,t.draw()}}>
    ${c("To resolve",Gn)} ${c("Left out",["left_out","banned"])}
    <h3>Scores, out of ${e.rule.points}</h3>
    ${h.length?a`
          <div class="scrolling" tabindex="0" role="group" aria-label="Scores">
            <table class="listing">
              <tr>
                <th scope="col">Student</th><th scope="col">Played as</th>
                ${["Hands","Actions","Answers"].map(d=>a`<th scope="col" class="figure wide">${d}</th>`)}
                <th scope="col" class="figure">Score</th>
              </tr>
              ${h.slice(0,Xt).map(d=>qi(t,e,d,l(d)))}
            </table>
          </div>`:a`<p class="muted">${g.search?"Nobody here fits that.":"Nobody has given an ID yet."}</p>`}
    ${h.length>Xt?a`<p class="muted">Search to find ${y(h.length-Xt,"other")}.</p>`:u}`}function Mi(t,{edition:e,enrolled:s},n,o){let{student:i,name:r,typed:l,verdict:c}=n,h=(f,w)=>a`<button @click=${w}>${f}<span class="unseen">: ${r}</span></button>`,p=(f,w)=>()=>C(t,{type:"match_student",student:i,row:f,edition:e},w),d=o?.students.map(f=>t.views.people.students[f]?.name).join(" and ");return a`
    <li class="spread wrapping unplaced">
      <div>
        <p><b>${r}</b>${l?a` typed “${l}”`:u}</p>
        <p class="muted">${Yt(n)}</p>
        <p class="muted">${o?`${d} already counts as ${o.name||Re(o)}.`:n.why}</p>
      </div>
      <div class="row">
        ${o&&s?h("Same student",p(n.row,"Both count as one student.")):u}
        ${s?h("Match",()=>zt(t,n)):u}
        ${c==="left_out"?h("Undo",()=>C(t,{type:"undo_match",student:i},"Undone.")):c==="banned"?u:h("Leave out",p(null,`${r} gets no grade.`))}
      </div>
    </li>`}function qi(t,{rule:e},s,n){let o=n.length>0;return a`
    <tr>
      <th scope="row">${s.name} <small class="muted">${Re(s)}</small></th>
      <td>
        ${n.map(i=>a`<button class="quiet" @click=${()=>zt(t,i)}>${i.name}</button>`)}
        ${o?u:a`<span class="muted">Absent</span>`}
      </td>
      ${[s.hands,s.actions,s.answers].map(i=>a`<td class="figure wide">${o?_(i):""}</td>`)}
      <td class="figure"><b>${o||e.zero_for_absent?s.score:""}</b></td>
    </tr>`}var Ui={hands:["Hands played","with an action of their own"],actions:["Actions","quotes, takes and passes"],answers:["Questions answered","right or wrong"],profit:["Profit","by rank; much of it is luck"]};function Zn(t,e){let{rule:s,parts:n}=e,o=async r=>{let l=v(r);if(!l.reportValidity())return;let c=l.type==="number"?l.value?l.valueAsNumber:null:l.value,h=l.type==="checkbox"?l.checked:c;await C(t,{type:"set_grade_rule",[l.name]:h},"Saved.")||(l[l.type==="checkbox"?"checked":"value"]=s[l.name]??"")},i=([r,[l,c]])=>a`
    <tr>
      <th scope="row">${l} <small class="muted">${c}</small></th>
      <td><input type="number" name="${r}_weight" aria-label="${l}: weight" required min="0" max="100" .value=${s[`${r}_weight`]}></td>
      <td>
        ${r==="profit"?a`<span class="muted">1st</span>`:a`<input type="number" name="${r}_target" aria-label="${l}: full marks at" min="1" max="10000"
                placeholder=${n[r].target||"all"} .value=${s[`${r}_target`]??""}>`}
      </td>
      <td class="figure">${_(Math.round(n[r].share*s.points*100)/100)}</td>
    </tr>`;return a`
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
        ${Object.entries(Ui).map(i)}
      </table>
      <p class="muted">
        An empty “Full at” follows the class. A part that nobody has had a chance at gives its points to the others.
        Practice hands and automatic quotes never count.
      </p>
      <label class="check">
        <input type="checkbox" name="zero_for_absent" .checked=${s.zero_for_absent}> Give absent students 0, not a blank
      </label>
      ${Hi(e)}
    </section>`}function Hi({bands:t,rule:e}){let s=Math.max(1,...t),n=i=>_(i*e.points/t.length),o=t.map((i,r)=>a`
      <tr>
        <th scope="row">${n(r)} to ${n(r+1)}</th>
        <td><span class="band" style="width: ${80*i/s}%"></span> ${_(i)}</td>
      </tr>`);return a`<table class="bands"><caption>Students by score</caption>${o.reverse()}</table>`}function eo(t){Vn(t);let{report:e}=g,s=t.views.class.rehearsal?"This is a rehearsal, so nobody in it gets a grade.":"";return a`
    <p class="problem" role="alert">${g.problem||s||u}</p>
    ${e?a`
          <div class="roster">
            <div class="stack">${Yn(t,e)} ${Qn(t,e)}</div>
            <div class="stack">${Jn(t,e)} ${Zn(t,e)}</div>
          </div>`:a`<p class="muted" role="status">Counting who took part…</p>`}`}var ji={question:"Sign out all other browsers?",detail:"This one stays signed in. Links that have not been used yet stop working.",yes:"Sign them out"};function to(t){let e=s=>{let n=s.target;s.preventDefault(),$(t,ji,()=>n.submit())};return a`
    <div class="card field">
      <b>Sign-ins</b>
      <span class="muted">A browser stays signed in for a year, even on a lecture hall's computer.</span>
      ${st(t)}
      <form class="field" method="post" action="/console/sign-out-others" @submit=${e}>
        <button>Sign out other browsers</button>
      </form>
    </div>`}function so(t){let{settings:e}=t.views.class,s=i=>t.send({type:"configure",...i},{done:"Saved."}),n=i=>s({title:v(i).value}),o=(i,r,l)=>a`
    <fieldset class="card">
      <legend>${r}</legend>
      ${l.map(([c,h])=>a`
          <label class="check">
            <input type="radio" name=${i} .checked=${e[i]===c} @change=${()=>s({[i]:c})}>
            ${h}
          </label>`)}
    </fieldset>`;return a`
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
      ${to(t)}
      ${Vi(t)}
    </div>`}function Vi(t){let{open:e,others:s}=t.views.console.folders;return a`
    <div class="card field folders">
      <b>Where your classes are kept</b>
      <code>${e}</code>
      <span class="muted">To back them up, stop Pit and copy this folder.</span>
      ${s.map(n=>a`
          <span>Another copy of Python has left classes in this folder. To see them, start Pit with it as <code>--data</code>.</span>
          <code>${n}</code>`)}
    </div>`}function no(t,e){let s="",n=!1,o=async(r,l)=>{(await t.send({...r,student:e},{done:l})).ok&&t.show(null)},i=async()=>{s=(await t.send({type:"issue_code",student:e})).one_time_code??""};t.show(()=>{let r=t.views.people.students[e];if(!r)return u;s&&(n||=r.away);let l=a`
      <p class="code">${Ys(s)}</p>
      <p class="muted">On the new phone they scan the QR code and tap “I have a rejoin code”. It works once, for whoever types it first.</p>`,c=r.away&&r.table&&!r.bot;return S(t,r.name,a`
        <p class="muted">Bank ${Ye(r.bank_cents)}${r.rank?`, ${Js(r.rank)}`:""}</p>
        <p class="problem" role="alert">${t.problem||u}</p>
        <form class="inline-form" @submit=${Te(({name:h})=>o({type:"rename",name:h},"Renamed."))}>
          <label class="field">
            New name
            <input name="name" placeholder="Leave empty for a made-up name" maxlength=${t.views.class.max_name_length} autocomplete="off">
          </label>
          <button>Rename</button>
        </form>
        ${Wi(t,r,o)}
        ${r.bot?u:a`<button @click=${i}>Get a code for a new phone</button>`}
        ${s?l:u}
        ${n&&!r.away?a`<p role="status"><span class="tag">✓ They are connected again</span></p>`:u}
        ${c?a`<button @click=${()=>o({type:"hand_to_bot"},"A bot has the seat. This hand will not count for them.")}>
                Let a bot finish this hand
              </button>`:u}
        <div class="row">${Ki(t,r,o)}</div>`)})}function Wi(t,e,s){let{next_tables:n,students:o,largest_table:i}=t.views.people,r=n.filter(h=>!h.students.includes(e.id));if(r.length===n.length)return u;let l=(h,p)=>a`<option value=${JSON.stringify(h)}>${p}</option>`,c=Te(({place:h})=>s({type:"move",...JSON.parse(h)},"Moved, from the next deal on."));return a`
    <form class="inline-form" @submit=${c}>
      <label class="field">
        Seat at the next deal
        <select name="place">
          ${r.map(({number:h,students:p})=>a`
              <optgroup label="Table ${h}">
                ${p.length<i?l({table:h},`Join table ${h}`):u}
                ${p.map(d=>l({swap_with:d},`Swap with ${o[d].name}`))}
              </optgroup>`)}
          ${l({table:null},"A new table")}
        </select>
      </label>
      <button>Move</button>
    </form>`}function Ki(t,{name:e,status:s,bot:n},o){if(s==="banned")return a`<button @click=${()=>o({type:"remove"},"They may join again.")}>Lift the ban</button>`;let i=(r,l,c)=>a`<button @click=${()=>$(t,{question:`${r} ${e}?`,detail:l,yes:r},()=>o({type:"remove",ban:c},""))}>${r}</button>`;return[s==="in"?i("Remove",n?"It gets no seat at the next deal.":"They stop trading at once, and may join again.",!1):u,n?u:i("Ban","Their browser cannot join again. To keep out another browser too, lock joining.",!0)]}var Ji=10,Yi=["away","idle","not ready"],Gt="",Q="";function oo(t){let{people:e,class:s}=t.views;if(!Object.keys(e.students).length)return Xi(t);let n=s.phase==="playing",o=q(t.views).map(h=>Qt(h,n));o.includes(Q)||(Q="");let i=h=>h.name.toLowerCase().includes(Gt.trim().toLowerCase())&&(!Q||Qt(h,n)===Q),r=Gi(t).map(h=>({...h,students:h.students.filter(i)})).filter(h=>h.students.length),l=h=>{Gt=v(h).value,t.draw()},c=()=>t.send({type:"reshuffle"},{done:"Reshuffled, from the next deal on."});return a`
    <section class="stack">
      <div class="spread wrapping">
        <div class="row headcount">
          <h2>${y(o.length,"player")}</h2>
          ${Yi.map(h=>zi(t,h,o))}
        </div>
        <div class="row class-tools">
          <input type="search" aria-label="Find a student" placeholder="Find a student" .value=${Gt} @input=${l}>
          <button ?disabled=${s.phase==="ended"} @click=${c}>Reshuffle</button>
          <button ?disabled=${s.phase==="ended"} @click=${()=>t.send({type:"add_bots"})}>Add a bot</button>
        </div>
      </div>
      <div class="tables">${r.map(h=>Qi(t,h))}</div>
      ${r.length?u:a`<p class="muted">Nobody has a name like that.</p>`}
    </section>`}function zi(t,e,s){let n=s.filter(i=>i===e).length;return n?a`<button class="filter" aria-pressed=${Q===e} @click=${()=>{Q=Q===e?"":e,t.draw()}}>${_(n)} ${e}</button>`:u}function Xi(t){return a`
    <section class="card stack empty">
      <h2>Nobody has joined yet</h2>
      <p>Students scan the QR code, and are seated as they come.</p>
      <p>Then deal hand by hand, or let a <a href="#lessons">lesson plan</a> lead you through the class.</p>
      <h3>First time?</h3>
      <p>Bots can stand in for a class. Join them on your own phone, or just watch.</p>
      <div class="row">${ze(t)}</div>
    </section>`}function Gi(t){let{people:e,class:s}=t.views,n=Object.values(e.students),o=s.phase==="playing",i=o?Y(t.views).map(({number:c,players:h,state:p})=>{let d=n.filter(w=>w.table===c),f=p==="playing"?"":p;return{title:`Table ${c}`,note:f,students:d,bots:h.length-d.length}}):e.next_tables.map(({number:c,students:h,bots:p})=>({title:`Table ${c}`,students:h.map(d=>e.students[d]),bots:p})),r=new Set(i.flatMap(c=>c.students)),l=n.filter(c=>!r.has(c));return[...i,{title:o?"Not in this hand":"Away, so not seated",students:l.filter(c=>c.status==="in")},{title:"Out of the class",students:l.filter(c=>c.status!=="in")}]}function Qi(t,{title:e,note:s,students:n,bots:o}){let i=t.views.class.phase==="playing";return a`
    <section class="card group ${n.length>Ji?"crowd":""}">
      <div class="spread"><h3>${e}</h3><span class="muted">${s}</span></div>
      ${n.map(r=>{let l=Qt(r,i);return a`
          <button class="student" @click=${()=>no(t,r.id)}>
            <span class="clipped" dir="auto">${r.name}</span> <span class="state ${l.replace(" ","-")}">${l}</span>
          </button>`})}
      ${o?a`<p class="muted">and ${y(o,"bot")} to fill the table</p>`:u}
    </section>`}function Qt({status:t,bot:e,away:s,idle:n,ready:o},i){return t!=="in"?t:e?"bot":s?"away":i?n?"idle":"":o?"ready":"not ready"}var Zt={class:{label:"Class",draw:t=>a`<div class="columns">${oo(t)}${ln(t)}</div>`},lessons:{label:"Lessons",draw:_n},rules:{label:"Rules",draw:Fn},results:{label:"Results",draw:rn},roster:{label:"Roster",draw:eo},settings:{label:"Settings",draw:so},past:{label:"All classes",draw:an}},io=new Je("console",Zi);pn(io);addEventListener("hashchange",()=>io.draw());function Zi(t){let e=t.views.class,s=Object.keys(Zt).find(o=>location.hash===`#${o}`)??"class",n=t.dialog?null:t.notice;return a`
    <header class="bar">
      <h1 class="clipped">Pit <span>${e.settings.title||"console"} · ${e.code}</span></h1>
      <a class="button" href="/projector/${e.code}" target="pit-projector">${Ne?"Back to":"Open"} the projector</a>
    </header>
    <main class="stack">
      ${dn(t)??qn(t)} ${Qs(t)} ${en(t)}
      <nav class="tabs" aria-label="Sections">
        ${Object.entries(Zt).map(([o,{label:i}])=>a`<a href="#${o}" aria-current=${o===s?"page":"false"}>${i}</a>`)}
      </nav>
      ${Zt[s].draw(t)}
    </main>
    <p class="toast ${n?.kind??""}" role="status">${n?.text??u}</p>`}
