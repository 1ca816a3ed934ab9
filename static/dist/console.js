var ji=Object.defineProperty;var Wi=(t,e)=>{for(var s in e)ji(t,s,{get:e[s],enumerable:!0})};var ct=class{constructor(e){this.closeSheet=e,this.sheets=0,this.closedAt=-1e3,this.entry=at(),addEventListener("popstate",()=>this.moved())}follow(e){e<this.sheets&&(this.closedAt=performance.now()),e>this.sheets&&this.addEntriesUpTo(e+1),this.sheets=e}addEntriesUpTo(e){history.scrollRestoration="manual";let s=at().depth??0;history.replaceState({depth:s},"");for(let n=s+1;n<=e;n++)history.pushState({depth:n},"");this.entry=at()}moved(){let[e,s]=[this.entry,at()];this.entry=s;let n=s.address===e.address&&s.depth!==void 0&&s.depth<(e.depth??0);this.sheets?(this.closeSheet(),this.follow(this.sheets-1)):n&&performance.now()-this.closedAt>1e3&&history.back()}};function at(){return{address:location.href,depth:history.state?.depth}}var os=new Map;function se(t,e){let s=JSON.stringify(e??null);try{sessionStorage.setItem(t,s),os.delete(t)}catch{os.set(t,s)}}function lt(t){try{return JSON.parse(os.get(t)??sessionStorage.getItem(t)??"null")}catch{return null}}var Ki=350,ht=24,Pe="pit-last-press",cs="button, a[href], summary, label, input, select, textarea",dt="textarea, select, input:not([type=checkbox], [type=radio], [type=file])",ut=null,rs=!1,is=null,Gi=new Map;addEventListener("mousedown",Ji,{capture:!0});addEventListener("click",Yi,{capture:!0});addEventListener("keydown",zi,{capture:!0});function Ji(t){if(t.button!==0)return;let[e,s]=[Ie(t),pn(t)],{x:n,y:o}=as(t.clientX,t.clientY),i=s?.area;rs=!!(i&&i.left<=n&&n<=i.right&&i.top<=o&&o<=i.bottom),rs?(se(Pe,{at:be(t),area:i}),t.stopImmediatePropagation(),e!==ut?.target&&t.preventDefault()):(ut=t,se(Pe,e.closest(`${dt}, [data-repeats]`)?null:{at:be(t),area:Qi(t)}))}function Yi(t){let e=Ie(t).closest(cs);rs&&t.detail||e&&dn(e,t)?(t.preventDefault(),t.stopImmediatePropagation()):e&&!e.matches(`${dt}, [data-repeats]`)&&fn(e,t)}function zi(t){let{key:e,isTrusted:s}=t,n=Ie(t);Xi(t)?se(Pe,null):t.repeat||dn(e,t)||s&&pn(t)?.key===e?(t.stopImmediatePropagation(),(ut?.defaultPrevented||un(e)&&n.closest(cs))&&t.preventDefault()):(ut=t,s&&se(Pe,{at:be(t),key:e}),n.matches(dt)||fn(e,t))}function Xi(t){let{key:e,ctrlKey:s,metaKey:n,altKey:o}=t,i=Ie(t);return e==="Tab"||s||n||o?!0:i.matches(dt)?e!=="Escape"&&(e!=="Enter"||i.matches("textarea")):un(e)?i.matches("[data-repeats]"):Array.from(document.querySelectorAll("[data-repeats]")).some(r=>r.getAttribute("aria-keyshortcuts")?.split(" ").includes(e))}function un(t){return t==="Enter"||t===" "}function dn(t,e){return be(e)<(Gi.get(t)??0)}function fn(t,e){is={source:t,at:be(e)},setTimeout(()=>{is?.source===t&&(is=null)})}function Qi(t){let e=Ie(t).closest(cs)?.getBoundingClientRect(),{clientX:s,clientY:n}=t,o=as(Math.min(s-ht,e?.left??s),Math.min(n-ht,e?.top??n)),i=as(Math.max(s+ht,e?.right??s),Math.max(n+ht,e?.bottom??n));return{left:o.x,top:o.y,right:i.x,bottom:i.y}}function as(t,e){let s=frameElement?.getBoundingClientRect();return{x:t+(s?.left??0),y:e+(s?.top??0)}}function Ie({target:t}){return t instanceof Element?t:document.documentElement}function be(t){return Date.now()-performance.now()+t.timeStamp}function pn(t){let e=lt(Pe);return e&&Math.abs(be(t)-e.at)<Ki?e:null}var ft;var ls=!1;addEventListener("mousedown",()=>{ls=!0});addEventListener("keydown",({key:t})=>{t==="Tab"&&(ls=!1,document.documentElement.classList.add("by-keyboard"))});function mn({key:t,target:e}){return t!==" "||!(e instanceof Element)?!1:e.matches("button, summary, [type=checkbox], [type=radio]")?!ls:e.matches("input, select, textarea")}function gn(t,e){let s=document.activeElement,n=!e&&ft!==void 0,o=bn(n?ft:s);ft=e?ft??s:void 0,t(),!(s===document.body&&!n)&&queueMicrotask(()=>{for(let i of[...o,document.querySelector("main")]){if(!document.activeElement?.matches("body, :disabled"))return;i?.focus({preventScroll:!0})}})}function bn(t){return t instanceof HTMLElement?[t,...bn(t.parentElement)]:[]}var I=Object.create(null);I.open="0";I.close="1";I.ping="2";I.pong="3";I.message="4";I.upgrade="5";I.noop="6";var Le=Object.create(null);Object.keys(I).forEach(t=>{Le[I[t]]=t});var De={type:"error",data:"parser error"};var $n=typeof Blob=="function"||typeof Blob<"u"&&Object.prototype.toString.call(Blob)==="[object BlobConstructor]",vn=typeof ArrayBuffer=="function",_n=t=>typeof ArrayBuffer.isView=="function"?ArrayBuffer.isView(t):t&&t.buffer instanceof ArrayBuffer,Me=({type:t,data:e},s,n)=>$n&&e instanceof Blob?s?n(e):yn(e,n):vn&&(e instanceof ArrayBuffer||_n(e))?s?n(e):yn(new Blob([e]),n):n(I[t]+(e||"")),yn=(t,e)=>{let s=new FileReader;return s.onload=function(){let n=s.result.split(",")[1];e("b"+(n||""))},s.readAsDataURL(t)};function wn(t){return t instanceof Uint8Array?t:t instanceof ArrayBuffer?new Uint8Array(t):new Uint8Array(t.buffer,t.byteOffset,t.byteLength)}var hs;function kn(t,e){if($n&&t.data instanceof Blob)return t.data.arrayBuffer().then(wn).then(e);if(vn&&(t.data instanceof ArrayBuffer||_n(t.data)))return e(wn(t.data));Me(t,!1,s=>{hs||(hs=new TextEncoder),e(hs.encode(s))})}var An="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",Fe=typeof Uint8Array>"u"?[]:new Uint8Array(256);for(let t=0;t<An.length;t++)Fe[An.charCodeAt(t)]=t;var xn=t=>{let e=t.length*.75,s=t.length,n,o=0,i,r,l,c;t[t.length-1]==="="&&(e--,t[t.length-2]==="="&&e--);let u=new ArrayBuffer(e),f=new Uint8Array(u);for(n=0;n<s;n+=4)i=Fe[t.charCodeAt(n)],r=Fe[t.charCodeAt(n+1)],l=Fe[t.charCodeAt(n+2)],c=Fe[t.charCodeAt(n+3)],f[o++]=i<<2|r>>4,f[o++]=(r&15)<<4|l>>2,f[o++]=(l&3)<<6|c&63;return u};var Zi=typeof ArrayBuffer=="function",qe=(t,e)=>{if(typeof t!="string")return{type:"message",data:Tn(t,e)};let s=t.charAt(0);return s==="b"?{type:"message",data:er(t.substring(1),e)}:Le[s]?t.length>1?{type:Le[s],data:t.substring(1)}:{type:Le[s]}:De},er=(t,e)=>{if(Zi){let s=xn(t);return Tn(s,e)}else return{base64:!0,data:t}},Tn=(t,e)=>e==="blob"?t instanceof Blob?t:new Blob([t]):t instanceof ArrayBuffer?t:t.buffer;var Sn="",En=(t,e)=>{let s=t.length,n=new Array(s),o=0;t.forEach((i,r)=>{Me(i,!1,l=>{n[r]=l,++o===s&&e(n.join(Sn))})})},Nn=(t,e)=>{let s=t.split(Sn),n=[];for(let o=0;o<s.length;o++){let i=qe(s[o],e);if(n.push(i),i.type==="error")break}return n};function Cn(){return new TransformStream({transform(t,e){kn(t,s=>{let n=s.length,o;if(n<126)o=new Uint8Array(1),new DataView(o.buffer).setUint8(0,n);else if(n<65536){o=new Uint8Array(3);let i=new DataView(o.buffer);i.setUint8(0,126),i.setUint16(1,n)}else{o=new Uint8Array(9);let i=new DataView(o.buffer);i.setUint8(0,127),i.setBigUint64(1,BigInt(n))}t.data&&typeof t.data!="string"&&(o[0]|=128),e.enqueue(o),e.enqueue(s)})}})}var us;function pt(t){return t.reduce((e,s)=>e+s.length,0)}function mt(t,e){if(t[0].length===e)return t.shift();let s=new Uint8Array(e),n=0;for(let o=0;o<e;o++)s[o]=t[0][n++],n===t[0].length&&(t.shift(),n=0);return t.length&&n<t[0].length&&(t[0]=t[0].slice(n)),s}function On(t,e){us||(us=new TextDecoder);let s=[],n=0,o=-1,i=!1;return new TransformStream({transform(r,l){for(s.push(r);;){if(n===0){if(pt(s)<1)break;let c=mt(s,1);i=(c[0]&128)===128,o=c[0]&127,o<126?n=3:o===126?n=1:n=2}else if(n===1){if(pt(s)<2)break;let c=mt(s,2);o=new DataView(c.buffer,c.byteOffset,c.length).getUint16(0),n=3}else if(n===2){if(pt(s)<8)break;let c=mt(s,8),u=new DataView(c.buffer,c.byteOffset,c.length),f=u.getUint32(0);if(f>Math.pow(2,21)-1){l.enqueue(De);break}o=f*Math.pow(2,32)+u.getUint32(4),n=3}else{if(pt(s)<o)break;let c=mt(s,o);l.enqueue(qe(i?c:us.decode(c),e)),n=0}if(o===0||o>t){l.enqueue(De);break}}}})}var ds=4;function A(t){if(t)return tr(t)}function tr(t){for(var e in A.prototype)t[e]=A.prototype[e];return t}A.prototype.on=A.prototype.addEventListener=function(t,e){return this._callbacks=this._callbacks||{},(this._callbacks["$"+t]=this._callbacks["$"+t]||[]).push(e),this};A.prototype.once=function(t,e){function s(){this.off(t,s),e.apply(this,arguments)}return s.fn=e,this.on(t,s),this};A.prototype.off=A.prototype.removeListener=A.prototype.removeAllListeners=A.prototype.removeEventListener=function(t,e){if(this._callbacks=this._callbacks||{},arguments.length==0)return this._callbacks={},this;var s=this._callbacks["$"+t];if(!s)return this;if(arguments.length==1)return delete this._callbacks["$"+t],this;for(var n,o=0;o<s.length;o++)if(n=s[o],n===e||n.fn===e){s.splice(o,1);break}return s.length===0&&delete this._callbacks["$"+t],this};A.prototype.emit=function(t){this._callbacks=this._callbacks||{};for(var e=new Array(arguments.length-1),s=this._callbacks["$"+t],n=1;n<arguments.length;n++)e[n-1]=arguments[n];if(s){s=s.slice(0);for(var n=0,o=s.length;n<o;++n)s[n].apply(this,e)}return this};A.prototype.emitReserved=A.prototype.emit;A.prototype.listeners=function(t){return this._callbacks=this._callbacks||{},this._callbacks["$"+t]||[]};A.prototype.hasListeners=function(t){return!!this.listeners(t).length};var H=typeof Promise=="function"&&typeof Promise.resolve=="function"?e=>Promise.resolve().then(e):(e,s)=>s(e,0),N=typeof self<"u"?self:typeof window<"u"?window:Function("return this")(),Rn="arraybuffer";function gt(t,...e){return e.reduce((s,n)=>(t.hasOwnProperty(n)&&(s[n]=t[n]),s),{})}var sr=N.setTimeout,nr=N.clearTimeout;function V(t,e){e.useNativeTimers?(t.setTimeoutFn=sr.bind(N),t.clearTimeoutFn=nr.bind(N)):(t.setTimeoutFn=N.setTimeout.bind(N),t.clearTimeoutFn=N.clearTimeout.bind(N))}function Bn(t){var e;return typeof t=="string"?or(t):Math.ceil(((e=t.byteLength)!==null&&e!==void 0?e:t.size)/3)*4}function or(t){let e=0,s=0;for(let n=0,o=t.length;n<o;n++)e=t.charCodeAt(n),e<128?s+=1:e<2048?s+=2:e<55296||e>=57344?s+=3:(n++,s+=4);return s}function bt(){return Date.now().toString(36).substring(3)+Math.random().toString(36).substring(2,5)}function Pn(t){let e="";for(let s in t)t.hasOwnProperty(s)&&(e.length&&(e+="&"),e+=encodeURIComponent(s)+"="+encodeURIComponent(t[s]));return e}function In(t){let e={},s=t.split("&");for(let n=0,o=s.length;n<o;n++){let i=s[n].split("=");e[decodeURIComponent(i[0])]=decodeURIComponent(i.slice(1).join("="))}return e}var yt=class extends Error{constructor(e,s,n){super(e),this.description=s,this.context=n,this.type="TransportError"}},j=class extends A{constructor(e){super(),this.writable=!1,V(this,e),this.opts=e,this.query=e.query,this.socket=e.socket,this.supportsBinary=!e.forceBase64}onError(e,s,n){return super.emitReserved("error",new yt(e,s,n)),this}open(){return this.readyState="opening",this.doOpen(),this}close(){return(this.readyState==="opening"||this.readyState==="open")&&(this.doClose(),this.onClose()),this}send(e){this.readyState==="open"&&this.write(e)}onOpen(){this.readyState="open",this.writable=!0,super.emitReserved("open")}onData(e){let s=qe(e,this.socket.binaryType);this.onPacket(s)}onPacket(e){super.emitReserved("packet",e)}onClose(e){this.readyState="closed",super.emitReserved("close",e)}pause(e){}createUri(e,s={}){return e+"://"+this._hostname()+this._port()+this.opts.path+this._query(s)}_hostname(){let e=this.opts.hostname;return e.indexOf(":")===-1?e:"["+e+"]"}_port(){return this.opts.port&&(this.opts.secure&&Number(this.opts.port)!==443||!this.opts.secure&&Number(this.opts.port)!==80)?":"+this.opts.port:""}_query(e){let s=Pn(e);return s.length?"?"+s:""}};var Ue=class extends j{constructor(){super(...arguments),this._polling=!1}get name(){return"polling"}doOpen(){this._poll()}pause(e){this.readyState="pausing";let s=()=>{this.readyState="paused",e()};if(this._polling||!this.writable){let n=0;this._polling&&(n++,this.once("pollComplete",function(){--n||s()})),this.writable||(n++,this.once("drain",function(){--n||s()}))}else s()}_poll(){this._polling=!0,this.doPoll(),this.emitReserved("poll")}onData(e){let s=n=>{if(this.readyState==="opening"&&n.type==="open"&&this.onOpen(),n.type==="close")return this.onClose({description:"transport closed by the server"}),!1;this.onPacket(n)};Nn(e,this.socket.binaryType).forEach(s),this.readyState!=="closed"&&(this._polling=!1,this.emitReserved("pollComplete"),this.readyState==="open"&&this._poll())}doClose(){this.readyState==="open"&&this.write([{type:"close"}])}write(e){this.writable=!1,En(e,s=>{this.doWrite(s,()=>{this.writable=!0,this.emitReserved("drain")})})}uri(){let e=this.opts.secure?"https":"http",s=this.query||{};return this.opts.timestampRequests!==!1&&(s[this.opts.timestampParam]=bt()),!this.supportsBinary&&!s.sid&&(s.b64=1),this.createUri(e,s)}};var Ln=!1;try{Ln=typeof XMLHttpRequest<"u"&&"withCredentials"in new XMLHttpRequest}catch{}var Dn=Ln;function ir(){}var fs=class extends Ue{constructor(e){if(super(e),typeof location<"u"){let s=location.protocol==="https:",n=location.port;n||(n=s?"443":"80"),this.xd=typeof location<"u"&&e.hostname!==location.hostname||n!==e.port}}doWrite(e,s){let n=this.request({method:"POST",data:e});n.on("success",s),n.on("error",(o,i)=>{this.onError("xhr post error",o,i)})}doPoll(){let e=this.request();e.on("data",this.onData.bind(this)),e.on("error",(s,n)=>{this.onError("xhr poll error",s,n)}),this.pollXhr=e}},Y=class t extends A{constructor(e,s,n){super(),this.createRequest=e,V(this,n),this._opts=n,this._method=n.method||"GET",this._uri=s,this._data=n.data!==void 0?n.data:null,this._create()}_create(){var e;let s=gt(this._opts,"agent","pfx","key","passphrase","cert","ca","ciphers","rejectUnauthorized","autoUnref");s.xdomain=!!this._opts.xd;let n=this._xhr=this.createRequest(s);try{n.open(this._method,this._uri,!0);try{if(this._opts.extraHeaders){n.setDisableHeaderCheck&&n.setDisableHeaderCheck(!0);for(let o in this._opts.extraHeaders)this._opts.extraHeaders.hasOwnProperty(o)&&n.setRequestHeader(o,this._opts.extraHeaders[o])}}catch{}if(this._method==="POST")try{n.setRequestHeader("Content-type","text/plain;charset=UTF-8")}catch{}try{n.setRequestHeader("Accept","*/*")}catch{}(e=this._opts.cookieJar)===null||e===void 0||e.addCookies(n),"withCredentials"in n&&(n.withCredentials=this._opts.withCredentials),this._opts.requestTimeout&&(n.timeout=this._opts.requestTimeout),n.onreadystatechange=()=>{var o;n.readyState===3&&((o=this._opts.cookieJar)===null||o===void 0||o.parseCookies(n.getResponseHeader("set-cookie"))),n.readyState===4&&(n.status===200||n.status===1223?this._onLoad():this.setTimeoutFn(()=>{this._onError(typeof n.status=="number"?n.status:0)},0))},n.send(this._data)}catch(o){this.setTimeoutFn(()=>{this._onError(o)},0);return}typeof document<"u"&&(this._index=t.requestsCount++,t.requests[this._index]=this)}_onError(e){this.emitReserved("error",e,this._xhr),this._cleanup(!0)}_cleanup(e){if(!(typeof this._xhr>"u"||this._xhr===null)){if(this._xhr.onreadystatechange=ir,e)try{this._xhr.abort()}catch{}typeof document<"u"&&delete t.requests[this._index],this._xhr=null}}_onLoad(){let e=this._xhr.responseText;e!==null&&(this.emitReserved("data",e),this.emitReserved("success"),this._cleanup())}abort(){this._cleanup()}};Y.requestsCount=0;Y.requests={};if(typeof document<"u"){if(typeof attachEvent=="function")attachEvent("onunload",Mn);else if(typeof addEventListener=="function"){let t="onpagehide"in N?"pagehide":"unload";addEventListener(t,Mn,!1)}}function Mn(){for(let t in Y.requests)Y.requests.hasOwnProperty(t)&&Y.requests[t].abort()}var rr=(function(){let t=Fn({xdomain:!1});return t&&t.responseType!==null})(),z=class extends fs{constructor(e){super(e);let s=e&&e.forceBase64;this.supportsBinary=rr&&!s}request(e={}){return Object.assign(e,{xd:this.xd},this.opts),new Y(Fn,this.uri(),e)}};function Fn(t){let e=t.xdomain;try{if(typeof XMLHttpRequest<"u"&&(!e||Dn))return new XMLHttpRequest}catch{}if(!e)try{return new N[["Active"].concat("Object").join("X")]("Microsoft.XMLHTTP")}catch{}}var qn=typeof navigator<"u"&&typeof navigator.product=="string"&&navigator.product.toLowerCase()==="reactnative",ms=class extends j{get name(){return"websocket"}doOpen(){let e=this.uri(),s=this.opts.protocols,n=qn?{}:gt(this.opts,"agent","perMessageDeflate","pfx","key","passphrase","cert","ca","ciphers","rejectUnauthorized","localAddress","protocolVersion","origin","maxPayload","family","checkServerIdentity");this.opts.extraHeaders&&(n.headers=Object.assign({},this.opts.extraHeaders));try{this.ws=this.createSocket(e,s,n)}catch(o){return this.emitReserved("error",o)}this.ws.binaryType=this.socket.binaryType,this.addEventListeners()}addEventListeners(){this.ws.onopen=()=>{this.opts.autoUnref&&this.ws._socket.unref(),this.onOpen()},this.ws.onclose=e=>this.onClose({description:"websocket connection closed",context:e}),this.ws.onmessage=e=>this.onData(e.data),this.ws.onerror=e=>this.onError("websocket error",e)}write(e){this.writable=!1;for(let s=0;s<e.length;s++){let n=e[s],o=s===e.length-1;Me(n,this.supportsBinary,i=>{try{this.doWrite(n,i)}catch{}o&&H(()=>{this.writable=!0,this.emitReserved("drain")},this.setTimeoutFn)})}}doClose(){typeof this.ws<"u"&&(this.ws.onerror=()=>{},this.ws.close(),this.ws=null)}uri(){let e=this.opts.secure?"wss":"ws",s=this.query||{};return this.opts.timestampRequests&&(s[this.opts.timestampParam]=bt()),this.supportsBinary||(s.b64=1),this.createUri(e,s)}},ps=N.WebSocket||N.MozWebSocket,X=class extends ms{createSocket(e,s,n){return qn?new ps(e,s,n):s?new ps(e,s):new ps(e)}doWrite(e,s){this.ws.send(s)}};var ye=class extends j{get name(){return"webtransport"}doOpen(){try{this._transport=new WebTransport(this.createUri("https"),this.opts.transportOptions[this.name])}catch(e){return this.emitReserved("error",e)}this._transport.closed.then(()=>{this.onClose()}).catch(e=>{this.onError("webtransport error",e)}),this._transport.ready.then(()=>{this._transport.createBidirectionalStream().then(e=>{let s=On(Number.MAX_SAFE_INTEGER,this.socket.binaryType),n=e.readable.pipeThrough(s).getReader(),o=Cn();o.readable.pipeTo(e.writable),this._writer=o.writable.getWriter();let i=()=>{n.read().then(({done:l,value:c})=>{l||(this.onPacket(c),i())}).catch(l=>{})};i();let r={type:"open"};this.query.sid&&(r.data=`{"sid":"${this.query.sid}"}`),this._writer.write(r).then(()=>this.onOpen())})})}write(e){this.writable=!1;for(let s=0;s<e.length;s++){let n=e[s],o=s===e.length-1;this._writer.write(n).then(()=>{o&&H(()=>{this.writable=!0,this.emitReserved("drain")},this.setTimeoutFn)})}}doClose(){var e;(e=this._transport)===null||e===void 0||e.close()}};var gs={websocket:X,webtransport:ye,polling:z};var ar=/^(?:(?![^:@\/?#]+:[^:@\/]*@)(http|https|ws|wss):\/\/)?((?:(([^:@\/?#]*)(?::([^:@\/?#]*))?)?@)?((?:[a-f0-9]{0,4}:){2,7}[a-f0-9]{0,4}|[^:\/?#]*)(?::(\d*))?)(((\/(?:[^?#](?![^?#\/]*\.[^?#\/.]+(?:[?#]|$)))*\/?)?([^?#\/]*))(?:\?([^#]*))?(?:#(.*))?)/,cr=["source","protocol","authority","userInfo","user","password","host","port","relative","path","directory","file","query","anchor"];function we(t){if(t.length>8e3)throw"URI too long";let e=t,s=t.indexOf("["),n=t.indexOf("]");s!=-1&&n!=-1&&(t=t.substring(0,s)+t.substring(s,n).replace(/:/g,";")+t.substring(n,t.length));let o=ar.exec(t||""),i={},r=14;for(;r--;)i[cr[r]]=o[r]||"";return s!=-1&&n!=-1&&(i.source=e,i.host=i.host.substring(1,i.host.length-1).replace(/;/g,":"),i.authority=i.authority.replace("[","").replace("]","").replace(/;/g,":"),i.ipv6uri=!0),i.pathNames=lr(i,i.path),i.queryKey=hr(i,i.query),i}function lr(t,e){let s=/\/{2,9}/g,n=e.replace(s,"/").split("/");return(e.slice(0,1)=="/"||e.length===0)&&n.splice(0,1),e.slice(-1)=="/"&&n.splice(n.length-1,1),n}function hr(t,e){let s={};return e.replace(/(?:^|&)([^&=]*)=?([^&]*)/g,function(n,o,i){o&&(s[o]=i)}),s}var bs=typeof addEventListener=="function"&&typeof removeEventListener=="function",wt=[],ur=2147483647;bs&&addEventListener("offline",()=>{wt.forEach(t=>t())},!1);var ne=class t extends A{constructor(e,s={}){var n,o;if(super(),this.binaryType=Rn,this.writeBuffer=[],this._prevBufferLen=0,this._upgrades=[],this._pingInterval=-1,this._pingTimeout=-1,this._maxPayload=-1,this._pingTimeoutTime=1/0,e&&typeof e=="object"&&(s=e,e=null),e){let i=we(e);s.hostname=i.host,s.secure=i.protocol==="https"||i.protocol==="wss",s.port=i.port,i.query&&(s.query=i.query)}else s.host&&(s.hostname=we(s.host).host);if(V(this,s),this.secure=s.secure!=null?s.secure:typeof location<"u"&&location.protocol==="https:",s.hostname&&!s.port&&(s.port=this.secure?"443":"80"),this.hostname=s.hostname||(typeof location<"u"?location.hostname:"localhost"),this.port=s.port||(typeof location<"u"&&location.port?location.port:this.secure?"443":"80"),s.transportImplementations&&s.transports)throw new Error("specifying both 'transportImplementations' and 'transports' options is not supported");s.transportImplementations||!((n=s.transports)===null||n===void 0)&&n.length&&typeof s.transports[0]=="function"?(this.transports=[],this._transportsByName=Object.create(null),((o=s.transportImplementations)!==null&&o!==void 0?o:s.transports).forEach(i=>{let r=i.prototype.name;this.transports.push(r),this._transportsByName[r]=i})):(this.transports=s.transports?[...s.transports]:["polling","websocket","webtransport"],this._transportsByName=gs),this.opts=Object.assign({path:"/engine.io",agent:!1,withCredentials:!1,upgrade:!0,timestampParam:"t",rememberUpgrade:!1,addTrailingSlash:!0,rejectUnauthorized:!0,perMessageDeflate:{threshold:1024},transportOptions:{},closeOnBeforeunload:!1},s),this.opts.path=this.opts.path.replace(/\/$/,"")+(this.opts.addTrailingSlash?"/":""),typeof this.opts.query=="string"&&(this.opts.query=In(this.opts.query)),bs&&(this.opts.closeOnBeforeunload&&(this._beforeunloadEventListener=()=>{this.transport&&(this.transport.removeAllListeners(),this.transport.close())},addEventListener("beforeunload",this._beforeunloadEventListener,!1)),this.hostname!=="localhost"&&(this._offlineEventListener=()=>{this._onClose("transport close",{description:"network connection lost"})},wt.push(this._offlineEventListener))),this.opts.withCredentials&&(this._cookieJar=void 0),this._open()}createTransport(e){let s=Object.assign({},this.opts.query);s.EIO=ds,s.transport=e,this.id&&(s.sid=this.id);let n=Object.assign({},this.opts,{query:s,socket:this,hostname:this.hostname,secure:this.secure,port:this.port},this.opts.transportOptions[e]);return new this._transportsByName[e](n)}_open(){if(this.transports.length===0){this.setTimeoutFn(()=>{this.emitReserved("error","No transports available")},0);return}let e=this.opts.rememberUpgrade&&t.priorWebsocketSuccess&&this.transports.indexOf("websocket")!==-1?"websocket":this.transports[0];this.readyState="opening";let s=this.createTransport(e);s.open(),this.setTransport(s)}setTransport(e){this.transport&&this.transport.removeAllListeners(),this.transport=e,e.on("drain",this._onDrain.bind(this)).on("packet",this._onPacket.bind(this)).on("error",this._onError.bind(this)).on("close",s=>this._onClose("transport close",s))}_probe(e){let s=this.createTransport(e),n=!1;t.priorWebsocketSuccess=!1;let o=()=>{n||(s.send([{type:"ping",data:"probe"}]),s.once("packet",d=>{if(!n)if(d.type==="pong"&&d.data==="probe"){if(this.upgrading=!0,this.emitReserved("upgrading",s),!s)return;t.priorWebsocketSuccess=s.name==="websocket",this.transport.pause(()=>{n||this.readyState!=="closed"&&(f(),this.setTransport(s),s.send([{type:"upgrade"}]),this.upgrading=!1,this.emitReserved("upgrade",s),s=null,this.flush())})}else{let p=new Error("probe error");p.transport=s.name,i(),this.emitReserved("upgradeError",p)}}))};function i(){n||(n=!0,f(),s.close(),s=null)}let r=d=>{let p=new Error("probe error: "+d);p.transport=s.name,i(),this.emitReserved("upgradeError",p)};function l(){r("transport closed")}function c(){r("socket closed")}function u(d){s&&d.name!==s.name&&i()}let f=()=>{s.removeListener("open",o),s.removeListener("error",r),s.removeListener("close",l),this.off("close",c),this.off("upgrading",u)};s.once("open",o),s.once("error",r),s.once("close",l),this.once("close",c),this.once("upgrading",u),this._upgrades.indexOf("webtransport")!==-1&&e!=="webtransport"?this.setTimeoutFn(()=>{n||s.open()},200):s.open()}onOpen(){if(this.readyState==="closing"&&this.writeBuffer.length===0)return this._doClose();if(this.readyState="open",t.priorWebsocketSuccess=this.transport.name==="websocket",this.emitReserved("open"),this.flush(),this.readyState==="open"&&this.opts.upgrade)for(let e=0;e<this._upgrades.length;e++)this._probe(this._upgrades[e])}_onPacket(e){if(this.readyState==="opening"||this.readyState==="open"||this.readyState==="closing")switch(this.emitReserved("packet",e),this.emitReserved("heartbeat"),e.type){case"open":this.onHandshake(JSON.parse(e.data));break;case"ping":this._sendPacket("pong"),this.emitReserved("ping"),this.emitReserved("pong"),this._resetPingTimeout();break;case"error":let s=new Error("server error");s.code=e.data,this._onError(s);break;case"message":this.emitReserved("data",e.data),this.emitReserved("message",e.data);break}}onHandshake(e){this.emitReserved("handshake",e),this.id=e.sid,this.transport.query.sid=e.sid,this._upgrades=this._filterUpgrades(e.upgrades),this._pingInterval=e.pingInterval,this._pingTimeout=e.pingTimeout,this._maxPayload=e.maxPayload,this.onOpen(),this.readyState!=="closed"&&this._resetPingTimeout()}_resetPingTimeout(){this.clearTimeoutFn(this._pingTimeoutTimer);let e=Math.min(this._pingInterval+this._pingTimeout,ur);this._pingTimeoutTime=Date.now()+e,this._pingTimeoutTimer=this.setTimeoutFn(()=>{this._onClose("ping timeout")},e),this.opts.autoUnref&&this._pingTimeoutTimer.unref()}_onDrain(){this.writeBuffer.splice(0,this._prevBufferLen),this._prevBufferLen=0,this.writeBuffer.length===0?this.emitReserved("drain"):this.flush()}flush(){if(this.readyState!=="closed"&&this.transport.writable&&!this.upgrading&&this.writeBuffer.length){let e=this._getWritablePackets();this.transport.send(e),this._prevBufferLen=e.length,this.emitReserved("flush")}}_getWritablePackets(){if(!(this._maxPayload&&this.transport.name==="polling"&&this.writeBuffer.length>1))return this.writeBuffer;let s=1;for(let n=0;n<this.writeBuffer.length;n++){let o=this.writeBuffer[n].data;if(o&&(s+=Bn(o)),n>0&&s>this._maxPayload)return this.writeBuffer.slice(0,n);s+=2}return this.writeBuffer}_hasPingExpired(){if(!this._pingTimeoutTime)return!0;let e=Date.now()>this._pingTimeoutTime;return e&&(this._pingTimeoutTime=0,H(()=>{this._onClose("ping timeout")},this.setTimeoutFn)),e}write(e,s,n){return this._sendPacket("message",e,s,n),this}send(e,s,n){return this._sendPacket("message",e,s,n),this}_sendPacket(e,s,n,o){if(typeof s=="function"&&(o=s,s=void 0),typeof n=="function"&&(o=n,n={}),this.readyState==="closing"||this.readyState==="closed")return;n=n||{},n.compress=n.compress!==!1;let i={type:e,data:s,options:n};this.emitReserved("packetCreate",i),this.writeBuffer.push(i),o&&this.once("flush",o),this.flush()}close(){let e=()=>{this.off("upgrade",e),this.off("upgradeError",e),this._doClose()},s=()=>{this.once("upgrade",e),this.once("upgradeError",e)};if(this.readyState==="opening"||this.readyState==="open"){let n=this.readyState==="opening";this.readyState="closing",this.writeBuffer.length?this.once("drain",()=>{this.upgrading?s():this._doClose()}):this.upgrading?s():n||this._doClose()}return this}_doClose(){this._onClose("forced close")}_onError(e){if(t.priorWebsocketSuccess=!1,this.readyState==="closing")return this._doClose();if(this.opts.tryAllTransports&&this.transports.length>1&&this.readyState==="opening")return this.transports.shift(),this._open();this.emitReserved("error",e),this._onClose("transport error",e)}_onClose(e,s){if(this.readyState==="opening"||this.readyState==="open"||this.readyState==="closing"){if(this.clearTimeoutFn(this._pingTimeoutTimer),this.transport.removeAllListeners("close"),this.transport.close(),this.transport.removeAllListeners(),bs&&(this._beforeunloadEventListener&&removeEventListener("beforeunload",this._beforeunloadEventListener,!1),this._offlineEventListener)){let n=wt.indexOf(this._offlineEventListener);n!==-1&&wt.splice(n,1)}this.readyState="closed",this.id=null,this.emitReserved("close",e,s),this.writeBuffer=[],this._prevBufferLen=0}}_filterUpgrades(e){let s=[];for(let n=0;n<e.length;n++)~this.transports.indexOf(e[n])&&s.push(e[n]);return s}};ne.protocol=ds;var kl=ne.protocol;function Un(t,e="",s){let n=t;s=s||typeof location<"u"&&location,t==null&&(t=s.protocol+"//"+s.host),typeof t=="string"&&(t.charAt(0)==="/"&&(t.charAt(1)==="/"?t=s.protocol+t:t=s.host+t),/^(https?|wss?):\/\//.test(t)||(typeof s<"u"?t=s.protocol+"//"+t:t="https://"+t),n=we(t)),n.port||(/^(http|ws)$/.test(n.protocol)?n.port="80":/^(http|ws)s$/.test(n.protocol)&&(n.port="443")),n.path=n.path||"/";let i=n.host.indexOf(":")!==-1?"["+n.host+"]":n.host;return n.id=n.protocol+"://"+i+":"+n.port+e,n.href=n.protocol+"://"+i+(s&&s.port===n.port?"":":"+n.port),n}var _s={};Wi(_s,{Decoder:()=>$s,Encoder:()=>ws,PacketType:()=>g,isPacketValid:()=>vr,protocol:()=>Kn});var g;(function(t){t[t.CONNECT=0]="CONNECT",t[t.DISCONNECT=1]="DISCONNECT",t[t.EVENT=2]="EVENT",t[t.ACK=3]="ACK",t[t.CONNECT_ERROR=4]="CONNECT_ERROR",t[t.BINARY_EVENT=5]="BINARY_EVENT",t[t.BINARY_ACK=6]="BINARY_ACK"})(g||(g={}));var fr=typeof ArrayBuffer=="function",pr=t=>typeof ArrayBuffer.isView=="function"?ArrayBuffer.isView(t):t.buffer instanceof ArrayBuffer,Hn=Object.prototype.toString,mr=typeof Blob=="function"||typeof Blob<"u"&&Hn.call(Blob)==="[object BlobConstructor]",gr=typeof File=="function"||typeof File<"u"&&Hn.call(File)==="[object FileConstructor]";function Ve(t){return fr&&(t instanceof ArrayBuffer||pr(t))||mr&&t instanceof Blob||gr&&t instanceof File}function He(t,e){if(!t||typeof t!="object")return!1;if(Array.isArray(t)){for(let s=0,n=t.length;s<n;s++)if(He(t[s]))return!0;return!1}if(Ve(t))return!0;if(t.toJSON&&typeof t.toJSON=="function"&&!e)return He(t.toJSON(),!0);for(let s in t)if(Object.prototype.hasOwnProperty.call(t,s)&&He(t[s]))return!0;return!1}function Vn(t){let e=[],s=t.data,n=t;return n.data=$t(s,e),n.attachments=e.length,{packet:n,buffers:e}}function $t(t,e,s){if(!t)return t;if(Ve(t)){let n={_placeholder:!0,num:e.length};return e.push(t),n}else if(Array.isArray(t)){let n=new Array(t.length);for(let o=0;o<t.length;o++)n[o]=$t(t[o],e);return n}else if(typeof t=="object"&&!(t instanceof Date)){if(t.toJSON&&typeof t.toJSON=="function"&&!s)return $t(t.toJSON(),e,!0);let n={};for(let o in t)Object.prototype.hasOwnProperty.call(t,o)&&(n[o]=$t(t[o],e));return n}return t}function jn(t,e,s){return t.data=ys(t.data,e,0,s),delete t.attachments,t}function ys(t,e,s,n){if(!t)return t;if(s>n)throw new Error("Maximum nesting depth exceeded");if(t&&t._placeholder===!0){if(Number.isInteger(t.num)&&t.num>=0&&t.num<e.length)return e[t.num];throw new Error("illegal attachments")}else if(Array.isArray(t))for(let o=0;o<t.length;o++)t[o]=ys(t[o],e,s+1,n);else if(typeof t=="object")for(let o in t)Object.prototype.hasOwnProperty.call(t,o)&&(t[o]=ys(t[o],e,s+1,n));return t}var vt=100,br=100,Wn=["connect","connect_error","disconnect","disconnecting","newListener","removeListener"],Kn=5;var ws=class{constructor(e){this.replacer=e}encode(e){return(e.type===g.EVENT||e.type===g.ACK)&&He(e)?this.encodeAsBinary({type:e.type===g.EVENT?g.BINARY_EVENT:g.BINARY_ACK,nsp:e.nsp,data:e.data,id:e.id}):[this.encodeAsString(e)]}encodeAsString(e){let s=""+e.type;return(e.type===g.BINARY_EVENT||e.type===g.BINARY_ACK)&&(s+=e.attachments+"-"),e.nsp&&e.nsp!=="/"&&(s+=e.nsp+","),e.id!=null&&(s+=e.id),e.data!=null&&(s+=JSON.stringify(e.data,this.replacer)),s}encodeAsBinary(e){let s=Vn(e),n=this.encodeAsString(s.packet),o=s.buffers;return o.unshift(n),o}},$s=class t extends A{constructor(e){super(),this.reconstructor=null,this.opts=Object.assign({reviver:void 0,maxAttachments:10,maxPayloadElements:vt,maxBinaryDepth:br},typeof e=="function"?{reviver:e}:e)}add(e){let s;if(typeof e=="string"){if(this.reconstructor)throw new Error("got plaintext data when reconstructing a packet");s=this.decodeString(e);let n=s.type===g.BINARY_EVENT;n||s.type===g.BINARY_ACK?(s.type=n?g.EVENT:g.ACK,this.reconstructor=new vs(s,this.opts)):super.emitReserved("decoded",s)}else if(Ve(e)||e.base64)if(this.reconstructor)s=this.reconstructor.takeBinaryData(e),s&&(this.reconstructor=null,super.emitReserved("decoded",s));else throw new Error("got binary data when not reconstructing a packet");else throw new Error("Unknown type: "+e)}decodeString(e){let s=0,n={type:Number(e.charAt(0))};if(g[n.type]===void 0)throw new Error("unknown packet type "+n.type);if(n.type===g.BINARY_EVENT||n.type===g.BINARY_ACK){let i=s+1;for(;e.charAt(++s)!=="-"&&s!=e.length;);let r=e.substring(i,s);if(r!=Number(r)||e.charAt(s)!=="-")throw new Error("Illegal attachments");let l=Number(r);if(!Gn(l)||l<1)throw new Error("Illegal attachments");if(l>this.opts.maxAttachments)throw new Error("too many attachments");n.attachments=l}if(e.charAt(s+1)==="/"){let i=s+1;for(;++s&&!(e.charAt(s)===","||s===e.length););n.nsp=e.substring(i,s)}else n.nsp="/";let o=e.charAt(s+1);if(o!==""&&Number(o)==o){let i=s+1;for(;++s;){let r=e.charAt(s);if(r==null||Number(r)!=r){--s;break}if(s===e.length)break}n.id=Number(e.substring(i,s+1))}if(++s<e.length&&(n.data=this.tryParse(e.substring(s))),!t.isPayloadValid(n.type,n.data,this.opts.maxPayloadElements))throw new Error("invalid payload");return n}tryParse(e){try{return JSON.parse(e,this.opts.reviver)}catch{return}}static isPayloadValid(e,s,n=vt){switch(e){case g.CONNECT:return s===void 0||_t(s);case g.DISCONNECT:return s===void 0;case g.CONNECT_ERROR:return typeof s=="string"||_t(s);case g.EVENT:case g.BINARY_EVENT:return Array.isArray(s)&&(typeof s[0]=="number"||typeof s[0]=="string"&&Wn.indexOf(s[0])===-1)&&s.length<=n;case g.ACK:case g.BINARY_ACK:return Array.isArray(s)&&s.length<=n}}destroy(){this.reconstructor&&(this.reconstructor.finishedReconstruction(),this.reconstructor=null)}},vs=class{constructor(e,s){this.buffers=[],this.reconPack=e,this.opts=s}takeBinaryData(e){if(this.buffers.push(e),this.buffers.length===this.reconPack.attachments){let s=jn(this.reconPack,this.buffers,this.opts.maxBinaryDepth);return this.finishedReconstruction(),s}return null}finishedReconstruction(){this.reconPack=null,this.buffers=[]}};function yr(t){return typeof t=="string"}var Gn=Number.isInteger||function(t){return typeof t=="number"&&isFinite(t)&&Math.floor(t)===t};function wr(t){return t===void 0||Gn(t)}function _t(t){return Object.prototype.toString.call(t)==="[object Object]"}function $r(t,e){switch(t){case g.CONNECT:return e===void 0||_t(e);case g.DISCONNECT:return e===void 0;case g.EVENT:return Array.isArray(e)&&(typeof e[0]=="number"||typeof e[0]=="string"&&Wn.indexOf(e[0])===-1)&&e.length<=vt;case g.ACK:return Array.isArray(e)&&e.length<=vt;case g.CONNECT_ERROR:return typeof e=="string"||_t(e);default:return!1}}function vr(t){return yr(t.nsp)&&wr(t.id)&&$r(t.type,t.data)}function R(t,e,s){return t.on(e,s),function(){t.off(e,s)}}var _r=Object.freeze({connect:1,connect_error:1,disconnect:1,disconnecting:1,newListener:1,removeListener:1}),$e=class extends A{constructor(e,s,n){super(),this.connected=!1,this.recovered=!1,this.receiveBuffer=[],this.sendBuffer=[],this._queue=[],this._queueSeq=0,this.ids=0,this.acks={},this.flags={},this.io=e,this.nsp=s,n&&n.auth&&(this.auth=n.auth),this._opts=Object.assign({},n),this.io._autoConnect&&this.open()}get disconnected(){return!this.connected}subEvents(){if(this.subs)return;let e=this.io;this.subs=[R(e,"open",this.onopen.bind(this)),R(e,"packet",this.onpacket.bind(this)),R(e,"error",this.onerror.bind(this)),R(e,"close",this.onclose.bind(this))]}get active(){return!!this.subs}connect(){return this.connected?this:(this.subEvents(),this.io._reconnecting||this.io.open(),this.io._readyState==="open"&&this.onopen(),this)}open(){return this.connect()}send(...e){return e.unshift("message"),this.emit.apply(this,e),this}emit(e,...s){var n,o,i;if(_r.hasOwnProperty(e))throw new Error('"'+e.toString()+'" is a reserved event name');if(s.unshift(e),this._opts.retries&&!this.flags.fromQueue&&!this.flags.volatile)return this._addToQueue(s),this;let r={type:g.EVENT,data:s};if(r.options={},r.options.compress=this.flags.compress!==!1,typeof s[s.length-1]=="function"){let f=this.ids++,d=s.pop();this._registerAckCallback(f,d),r.id=f}let l=(o=(n=this.io.engine)===null||n===void 0?void 0:n.transport)===null||o===void 0?void 0:o.writable,c=this.connected&&!(!((i=this.io.engine)===null||i===void 0)&&i._hasPingExpired());return this.flags.volatile&&!l||(c?(this.notifyOutgoingListeners(r),this.packet(r)):this.sendBuffer.push(r)),this.flags={},this}_registerAckCallback(e,s){var n;let o=(n=this.flags.timeout)!==null&&n!==void 0?n:this._opts.ackTimeout;if(o===void 0){this.acks[e]=s;return}let i=this.io.setTimeoutFn(()=>{delete this.acks[e];for(let l=0;l<this.sendBuffer.length;l++)this.sendBuffer[l].id===e&&this.sendBuffer.splice(l,1);s.call(this,new Error("operation has timed out"))},o),r=(...l)=>{this.io.clearTimeoutFn(i),s.apply(this,l)};r.withError=!0,this.acks[e]=r}emitWithAck(e,...s){return new Promise((n,o)=>{let i=(r,l)=>r?o(r):n(l);i.withError=!0,s.push(i),this.emit(e,...s)})}_addToQueue(e){let s;typeof e[e.length-1]=="function"&&(s=e.pop());let n={id:this._queueSeq++,tryCount:0,pending:!1,args:e,flags:Object.assign({fromQueue:!0},this.flags)};e.push((o,...i)=>(this._queue[0],o!==null?n.tryCount>this._opts.retries&&(this._queue.shift(),s&&s(o)):(this._queue.shift(),s&&s(null,...i)),n.pending=!1,this._drainQueue())),this._queue.push(n),this._drainQueue()}_drainQueue(e=!1){if(!this.connected||this._queue.length===0)return;let s=this._queue[0];s.pending&&!e||(s.pending=!0,s.tryCount++,this.flags=s.flags,this.emit.apply(this,s.args))}packet(e){e.nsp=this.nsp,this.io._packet(e)}onopen(){typeof this.auth=="function"?this.auth(e=>{this._sendConnectPacket(e)}):this._sendConnectPacket(this.auth)}_sendConnectPacket(e){this.packet({type:g.CONNECT,data:this._pid?Object.assign({pid:this._pid,offset:this._lastOffset},e):e})}onerror(e){this.connected||this.emitReserved("connect_error",e)}onclose(e,s){this.connected=!1,delete this.id,this.emitReserved("disconnect",e,s),this._clearAcks()}_clearAcks(){Object.keys(this.acks).forEach(e=>{if(!this.sendBuffer.some(n=>String(n.id)===e)){let n=this.acks[e];delete this.acks[e],n.withError&&n.call(this,new Error("socket has been disconnected"))}})}onpacket(e){if(e.nsp===this.nsp)switch(e.type){case g.CONNECT:e.data&&e.data.sid?this.onconnect(e.data.sid,e.data.pid):this.emitReserved("connect_error",new Error("It seems you are trying to reach a Socket.IO server in v2.x with a v3.x client, but they are not compatible (more information here: https://socket.io/docs/v3/migrating-from-2-x-to-3-0/)"));break;case g.EVENT:case g.BINARY_EVENT:this.onevent(e);break;case g.ACK:case g.BINARY_ACK:this.onack(e);break;case g.DISCONNECT:this.ondisconnect();break;case g.CONNECT_ERROR:this.destroy();let n=new Error(e.data.message);n.data=e.data.data,this.emitReserved("connect_error",n);break}}onevent(e){let s=e.data||[];e.id!=null&&s.push(this.ack(e.id)),this.connected?this.emitEvent(s):this.receiveBuffer.push(Object.freeze(s))}emitEvent(e){if(this._anyListeners&&this._anyListeners.length){let s=this._anyListeners.slice();for(let n of s)n.apply(this,e)}super.emit.apply(this,e),this._pid&&e.length&&typeof e[e.length-1]=="string"&&(this._lastOffset=e[e.length-1])}ack(e){let s=this,n=!1;return function(...o){n||(n=!0,s.packet({type:g.ACK,id:e,data:o}))}}onack(e){let s=this.acks[e.id];typeof s=="function"&&(delete this.acks[e.id],s.withError&&e.data.unshift(null),s.apply(this,e.data))}onconnect(e,s){this.id=e,this.recovered=s&&this._pid===s,this._pid=s,this.connected=!0,this.emitBuffered(),this._drainQueue(!0),this.emitReserved("connect")}emitBuffered(){this.receiveBuffer.forEach(e=>this.emitEvent(e)),this.receiveBuffer=[],this.sendBuffer.forEach(e=>{this.notifyOutgoingListeners(e),this.packet(e)}),this.sendBuffer=[]}ondisconnect(){this.destroy(),this.onclose("io server disconnect")}destroy(){this.subs&&(this.subs.forEach(e=>e()),this.subs=void 0),this.io._destroy(this)}disconnect(){return this.connected&&this.packet({type:g.DISCONNECT}),this.destroy(),this.connected&&this.onclose("io client disconnect"),this}close(){return this.disconnect()}compress(e){return this.flags.compress=e,this}get volatile(){return this.flags.volatile=!0,this}timeout(e){return this.flags.timeout=e,this}onAny(e){return this._anyListeners=this._anyListeners||[],this._anyListeners.push(e),this}prependAny(e){return this._anyListeners=this._anyListeners||[],this._anyListeners.unshift(e),this}offAny(e){if(!this._anyListeners)return this;if(e){let s=this._anyListeners;for(let n=0;n<s.length;n++)if(e===s[n])return s.splice(n,1),this}else this._anyListeners=[];return this}listenersAny(){return this._anyListeners||[]}onAnyOutgoing(e){return this._anyOutgoingListeners=this._anyOutgoingListeners||[],this._anyOutgoingListeners.push(e),this}prependAnyOutgoing(e){return this._anyOutgoingListeners=this._anyOutgoingListeners||[],this._anyOutgoingListeners.unshift(e),this}offAnyOutgoing(e){if(!this._anyOutgoingListeners)return this;if(e){let s=this._anyOutgoingListeners;for(let n=0;n<s.length;n++)if(e===s[n])return s.splice(n,1),this}else this._anyOutgoingListeners=[];return this}listenersAnyOutgoing(){return this._anyOutgoingListeners||[]}notifyOutgoingListeners(e){if(this._anyOutgoingListeners&&this._anyOutgoingListeners.length){let s=this._anyOutgoingListeners.slice();for(let n of s)n.apply(this,e.data)}}};function oe(t){t=t||{},this.ms=t.min||100,this.max=t.max||1e4,this.factor=t.factor||2,this.jitter=t.jitter>0&&t.jitter<=1?t.jitter:0,this.attempts=0}oe.prototype.duration=function(){var t=this.ms*Math.pow(this.factor,this.attempts++);if(this.jitter){var e=Math.random(),s=Math.floor(e*this.jitter*t);t=(Math.floor(e*10)&1)==0?t-s:t+s}return Math.min(t,this.max)|0};oe.prototype.reset=function(){this.attempts=0};oe.prototype.setMin=function(t){this.ms=t};oe.prototype.setMax=function(t){this.max=t};oe.prototype.setJitter=function(t){this.jitter=t};var ve=class extends A{constructor(e,s){var n;super(),this.nsps={},this.subs=[],e&&typeof e=="object"&&(s=e,e=void 0),s=s||{},s.path=s.path||"/socket.io",this.opts=s,V(this,s),this.reconnection(s.reconnection!==!1),this.reconnectionAttempts(s.reconnectionAttempts||1/0),this.reconnectionDelay(s.reconnectionDelay||1e3),this.reconnectionDelayMax(s.reconnectionDelayMax||5e3),this.randomizationFactor((n=s.randomizationFactor)!==null&&n!==void 0?n:.5),this.backoff=new oe({min:this.reconnectionDelay(),max:this.reconnectionDelayMax(),jitter:this.randomizationFactor()}),this.timeout(s.timeout==null?2e4:s.timeout),this._readyState="closed",this.uri=e;let o=s.parser||_s;this.encoder=new o.Encoder,this.decoder=new o.Decoder,this._autoConnect=s.autoConnect!==!1,this._autoConnect&&this.open()}reconnection(e){return arguments.length?(this._reconnection=!!e,e||(this.skipReconnect=!0),this):this._reconnection}reconnectionAttempts(e){return e===void 0?this._reconnectionAttempts:(this._reconnectionAttempts=e,this)}reconnectionDelay(e){var s;return e===void 0?this._reconnectionDelay:(this._reconnectionDelay=e,(s=this.backoff)===null||s===void 0||s.setMin(e),this)}randomizationFactor(e){var s;return e===void 0?this._randomizationFactor:(this._randomizationFactor=e,(s=this.backoff)===null||s===void 0||s.setJitter(e),this)}reconnectionDelayMax(e){var s;return e===void 0?this._reconnectionDelayMax:(this._reconnectionDelayMax=e,(s=this.backoff)===null||s===void 0||s.setMax(e),this)}timeout(e){return arguments.length?(this._timeout=e,this):this._timeout}maybeReconnectOnOpen(){!this._reconnecting&&this._reconnection&&this.backoff.attempts===0&&this.reconnect()}open(e){if(~this._readyState.indexOf("open"))return this;this.engine=new ne(this.uri,this.opts);let s=this.engine,n=this;this._readyState="opening",this.skipReconnect=!1;let o=R(s,"open",function(){n.onopen(),e&&e()}),i=l=>{this.cleanup(),this._readyState="closed",this.emitReserved("error",l),e?e(l):this.maybeReconnectOnOpen()},r=R(s,"error",i);if(this._timeout!==!1){let l=this._timeout,c=this.setTimeoutFn(()=>{o(),i(new Error("timeout")),s.close()},l);this.opts.autoUnref&&c.unref(),this.subs.push(()=>{this.clearTimeoutFn(c)})}return this.subs.push(o),this.subs.push(r),this}connect(e){return this.open(e)}onopen(){this.cleanup(),this._readyState="open",this.emitReserved("open");let e=this.engine;this.subs.push(R(e,"ping",this.onping.bind(this)),R(e,"data",this.ondata.bind(this)),R(e,"error",this.onerror.bind(this)),R(e,"close",this.onclose.bind(this)),R(this.decoder,"decoded",this.ondecoded.bind(this)))}onping(){this.emitReserved("ping")}ondata(e){try{this.decoder.add(e)}catch(s){this.onclose("parse error",s)}}ondecoded(e){H(()=>{this.emitReserved("packet",e)},this.setTimeoutFn)}onerror(e){this.emitReserved("error",e)}socket(e,s){let n=this.nsps[e];return n?this._autoConnect&&!n.active&&n.connect():(n=new $e(this,e,s),this.nsps[e]=n),n}_destroy(e){let s=Object.keys(this.nsps);for(let n of s)if(this.nsps[n].active)return;this._close()}_packet(e){let s=this.encoder.encode(e);for(let n=0;n<s.length;n++)this.engine.write(s[n],e.options)}cleanup(){this.subs.forEach(e=>e()),this.subs.length=0,this.decoder.destroy()}_close(){this.skipReconnect=!0,this._reconnecting=!1,this.onclose("forced close")}disconnect(){return this._close()}onclose(e,s){var n;this.cleanup(),(n=this.engine)===null||n===void 0||n.close(),this.backoff.reset(),this._readyState="closed",this.emitReserved("close",e,s),this._reconnection&&!this.skipReconnect&&this.reconnect()}reconnect(){if(this._reconnecting||this.skipReconnect)return this;let e=this;if(this.backoff.attempts>=this._reconnectionAttempts)this.backoff.reset(),this.emitReserved("reconnect_failed"),this._reconnecting=!1;else{let s=this.backoff.duration();this._reconnecting=!0;let n=this.setTimeoutFn(()=>{e.skipReconnect||(this.emitReserved("reconnect_attempt",e.backoff.attempts),!e.skipReconnect&&e.open(o=>{o?(e._reconnecting=!1,e.reconnect(),this.emitReserved("reconnect_error",o)):e.onreconnect()}))},s);this.opts.autoUnref&&n.unref(),this.subs.push(()=>{this.clearTimeoutFn(n)})}}onreconnect(){let e=this.backoff.attempts;this._reconnecting=!1,this.backoff.reset(),this.emitReserved("reconnect",e)}};var je={};function We(t,e){typeof t=="object"&&(e=t,t=void 0),e=e||{};let s=Un(t,e.path||"/socket.io"),n=s.source,o=s.id,i=s.path,r=je[o]&&i in je[o].nsps,l=e.forceNew||e["force new connection"]||e.multiplex===!1||r,c;return l?c=new ve(n,e):(je[o]||(je[o]=new ve(n,e)),c=je[o]),s.query&&!e.query&&(e.query=s.queryKey),c.socket(s.path,e)}Object.assign(We,{Manager:ve,Socket:$e,io:We,connect:We});function Jn(t,e){return e.reduce((s,n)=>{let o=n.path.split("/").map(i=>i.replaceAll("~1","/").replaceAll("~0","~"));return Yn(s,o.slice(1),n)},t)}function Yn(t,[e,...s],n){if(e===void 0)return n.value;if(Array.isArray(t)&&e==="-")return[...t,n.value];let o=Array.isArray(t)?[...t]:{...t};return n.op==="remove"&&!s.length?delete o[e]:o[e]=Yn(t[e],s,n),o}var Ke=document.documentElement.dataset.bundle;function kt(){dispatchEvent(new Event("incomplete"))}var zn=1e3,Xn=2500,kr=6e3,Ar=3e3,xr=16e3,At={transports:["websocket","polling"],tryAllTransports:!0,timeout:3e3},Qn={transports:["polling","websocket"],tryAllTransports:!1,timeout:8e3},xt=class{constructor({role:e,code:s},n){this.views={},this.refusal="",this.onChange=n,this.synced=!1,this.numbers={},this.unanswered=new Map,this.clock={ms:0,at:0},this.waitingSince=null,this.route=At,this.socket=We({auth:o=>o({role:e,code:s&&(this.views.class?.code??s),bundle:Ke}),...this.route,reconnectionDelay:500,reconnectionDelayMax:3e3}),this.socket.on("news",({views:o,answers:i})=>{for(let r of o)this.receiveView(r);for(let r of i)this.receiveAnswer(r);n()}),this.socket.on("connect",()=>{this.refusal="",this.waitingSince=null}),this.socket.on("disconnect",o=>{this.synced=!1,this.clock={ms:this.now(),at:Number.POSITIVE_INFINITY},this.tryNext(At),o==="io server disconnect"&&this.socket.connect(),n()}),this.socket.on("connect_error",o=>{let{code:i,retry:r}=o.data??{};this.socket.active||(this.refusal=o.message),i==="outdated"&&kt(),r&&setTimeout(()=>this.socket.connect(),Ar*(.5+Math.random())),this.socket.active&&(o.message==="timeout"||this.route===Qn)&&this.changeTransport(),n()}),document.addEventListener("visibilitychange",()=>document.hidden||this.resync()),addEventListener("offline",()=>this.resync()),addEventListener("online",()=>this.resync()),setInterval(()=>this.chase(),zn/2)}get online(){return this.synced&&this.silence()<Xn}now(){let e=Math.max(0,this.silence()-Xn),s=Math.max(0,performance.now()-this.clock.at-e);return this.clock.ms+s*(this.views.class?.clock_rate??0)}send(e){let s=crypto.getRandomValues(new Uint32Array(3)).join("-"),n=(i,r)=>Promise.resolve({id:s,ok:!1,code:i,message:`${r} That was not sent.`});if(!this.online)return n("offline","You are offline.");if(JSON.stringify(e).length>xr)return n("too_large","It is too long.");let o={id:s,hand:this.views.class.hand?.number??0,ms:Math.round(this.now()),...e};return this.socket.emit("command",o),this.waitingSince??=performance.now(),new Promise(i=>this.unanswered.set(s,{message:o,sentAt:performance.now(),resolve:i}))}resync(){this.socket.connected?(this.waitingSince??=performance.now(),this.socket.emit("resync")):this.socket.active&&this.reconnect()}silence(){return this.waitingSince===null?0:performance.now()-this.waitingSince}reconnect(){this.socket.disconnect().connect(),this.waitingSince=null}tryNext(e){this.route=e,Object.assign(this.socket.io.opts,e),this.socket.io.timeout(e.timeout)}changeTransport(){this.tryNext(this.route===At?Qn:At),setTimeout(()=>this.socket.active&&this.reconnect())}chase(){if(this.socket.connected){if(this.silence()>kr)return this.reconnect();for(let e of this.unanswered.values())performance.now()-e.sentAt<zn||(e.sentAt=performance.now(),this.waitingSince??=e.sentAt,this.socket.emit("command",e.message));this.online||this.onChange()}}receiveView({name:e,n:s,ms:n,whole:o,patch:i}){if(!o&&s!==this.numbers[e]+1)return this.resync();this.views[e]=o??Jn(this.views[e],i),this.numbers[e]=s,this.clock={ms:n,at:performance.now()},o&&e==="class"&&(this.synced=!0,this.waitingSince=null)}receiveAnswer(e){this.waitingSince=null,this.unanswered.get(e.id)?.resolve(e),this.unanswered.delete(e.id)}};var As=globalThis,Zn=t=>t,Tt=As.trustedTypes,eo=Tt?Tt.createPolicy("lit-html",{createHTML:t=>t}):void 0,xs="$lit$",W=`lit$${Math.random().toFixed(9).slice(2)}$`,Ts="?"+W,Tr=`<${Ts}>`,ae=document,Je=()=>ae.createComment(""),Ye=t=>t===null||typeof t!="object"&&typeof t!="function",Ss=Array.isArray,ro=t=>Ss(t)||typeof t?.[Symbol.iterator]=="function",ks=`[ 	
\f\r]`,Ge=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,to=/-->/g,so=/>/g,ie=RegExp(`>|${ks}(?:([^\\s"'>=/]+)(${ks}*=${ks}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),no=/'/g,oo=/"/g,ao=/^(?:script|style|textarea|title)$/i,Es=t=>(e,...s)=>({_$litType$:t,strings:e,values:s}),a=Es(1),Sr=Es(2),gh=Es(3),B=Symbol.for("lit-noChange"),h=Symbol.for("lit-nothing"),io=new WeakMap,re=ae.createTreeWalker(ae,129);function co(t,e){if(!Ss(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return eo!==void 0?eo.createHTML(e):e}var lo=(t,e)=>{let s=t.length-1,n=[],o,i=e===2?"<svg>":e===3?"<math>":"",r=Ge;for(let l=0;l<s;l++){let c=t[l],u,f,d=-1,p=0;for(;p<c.length&&(r.lastIndex=p,f=r.exec(c),f!==null);)p=r.lastIndex,r===Ge?f[1]==="!--"?r=to:f[1]!==void 0?r=so:f[2]!==void 0?(ao.test(f[2])&&(o=RegExp("</"+f[2],"g")),r=ie):f[3]!==void 0&&(r=ie):r===ie?f[0]===">"?(r=o??Ge,d=-1):f[1]===void 0?d=-2:(d=r.lastIndex-f[2].length,u=f[1],r=f[3]===void 0?ie:f[3]==='"'?oo:no):r===oo||r===no?r=ie:r===to||r===so?r=Ge:(r=ie,o=void 0);let m=r===ie&&t[l+1].startsWith("/>")?" ":"";i+=r===Ge?c+Tr:d>=0?(n.push(u),c.slice(0,d)+xs+c.slice(d)+W+m):c+W+(d===-2?l:m)}return[co(t,i+(t[s]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),n]},ze=class t{constructor({strings:e,_$litType$:s},n){let o;this.parts=[];let i=0,r=0,l=e.length-1,c=this.parts,[u,f]=lo(e,s);if(this.el=t.createElement(u,n),re.currentNode=this.el.content,s===2||s===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(o=re.nextNode())!==null&&c.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let d of o.getAttributeNames())if(d.endsWith(xs)){let p=f[r++],m=o.getAttribute(d).split(W),v=/([.?@])?(.*)/.exec(p);c.push({type:1,index:i,name:v[2],strings:m,ctor:v[1]==="."?Et:v[1]==="?"?Nt:v[1]==="@"?Ct:le}),o.removeAttribute(d)}else d.startsWith(W)&&(c.push({type:6,index:i}),o.removeAttribute(d));if(ao.test(o.tagName)){let d=o.textContent.split(W),p=d.length-1;if(p>0){o.textContent=Tt?Tt.emptyScript:"";for(let m=0;m<p;m++)o.append(d[m],Je()),re.nextNode(),c.push({type:2,index:++i});o.append(d[p],Je())}}}else if(o.nodeType===8)if(o.data===Ts)c.push({type:2,index:i});else{let d=-1;for(;(d=o.data.indexOf(W,d+1))!==-1;)c.push({type:7,index:i}),d+=W.length-1}i++}}static createElement(e,s){let n=ae.createElement("template");return n.innerHTML=e,n}};function ce(t,e,s=t,n){if(e===B)return e;let o=n!==void 0?s._$Co?.[n]:s._$Cl,i=Ye(e)?void 0:e._$litDirective$;return o?.constructor!==i&&(o?._$AO?.(!1),i===void 0?o=void 0:(o=new i(t),o._$AT(t,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(e=ce(t,o._$AS(t,e.values),o,n)),e}var St=class{constructor(e,s){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:s},parts:n}=this._$AD,o=(e?.creationScope??ae).importNode(s,!0);re.currentNode=o;let i=re.nextNode(),r=0,l=0,c=n[0];for(;c!==void 0;){if(r===c.index){let u;c.type===2?u=new _e(i,i.nextSibling,this,e):c.type===1?u=new c.ctor(i,c.name,c.strings,this,e):c.type===6&&(u=new Ot(i,this,e)),this._$AV.push(u),c=n[++l]}r!==c?.index&&(i=re.nextNode(),r++)}return re.currentNode=ae,o}p(e){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(e,n,s),s+=n.strings.length-2):n._$AI(e[s])),s++}},_e=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,s,n,o){this.type=2,this._$AH=h,this._$AN=void 0,this._$AA=e,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,s=this._$AM;return s!==void 0&&e?.nodeType===11&&(e=s.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,s=this){e=ce(this,e,s),Ye(e)?e===h||e==null||e===""?(this._$AH!==h&&this._$AR(),this._$AH=h):e!==this._$AH&&e!==B&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):ro(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==h&&Ye(this._$AH)?this._$AA.nextSibling.data=e:this.T(ae.createTextNode(e)),this._$AH=e}$(e){let{values:s,_$litType$:n}=e,o=typeof n=="number"?this._$AC(e):(n.el===void 0&&(n.el=ze.createElement(co(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===o)this._$AH.p(s);else{let i=new St(o,this),r=i.u(this.options);i.p(s),this.T(r),this._$AH=i}}_$AC(e){let s=io.get(e.strings);return s===void 0&&io.set(e.strings,s=new ze(e)),s}k(e){Ss(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let i of e)o===s.length?s.push(n=new t(this.O(Je()),this.O(Je()),this,this.options)):n=s[o],n._$AI(i),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(e=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);e!==this._$AB;){let n=Zn(e).nextSibling;Zn(e).remove(),e=n}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},le=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,s,n,o,i){this.type=1,this._$AH=h,this._$AN=void 0,this.element=e,this.name=s,this._$AM=o,this.options=i,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=h}_$AI(e,s=this,n,o){let i=this.strings,r=!1;if(i===void 0)e=ce(this,e,s,0),r=!Ye(e)||e!==this._$AH&&e!==B,r&&(this._$AH=e);else{let l=e,c,u;for(e=i[0],c=0;c<i.length-1;c++)u=ce(this,l[n+c],s,c),u===B&&(u=this._$AH[c]),r||=!Ye(u)||u!==this._$AH[c],u===h?e=h:e!==h&&(e+=(u??"")+i[c+1]),this._$AH[c]=u}r&&!o&&this.j(e)}j(e){e===h?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},Et=class extends le{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===h?void 0:e}},Nt=class extends le{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==h)}},Ct=class extends le{constructor(e,s,n,o,i){super(e,s,n,o,i),this.type=5}_$AI(e,s=this){if((e=ce(this,e,s,0)??h)===B)return;let n=this._$AH,o=e===h&&n!==h||e.capture!==n.capture||e.once!==n.once||e.passive!==n.passive,i=e!==h&&(n===h||o);o&&this.element.removeEventListener(this.name,this,n),i&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},Ot=class{constructor(e,s,n){this.element=e,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(e){ce(this,e)}},ho={M:xs,P:W,A:Ts,C:1,L:lo,R:St,D:ro,V:ce,I:_e,H:le,N:Nt,U:Ct,B:Et,F:Ot},Er=As.litHtmlPolyfillSupport;Er?.(ze,_e),(As.litHtmlVersions??=[]).push("3.3.3");var Ns=(t,e,s)=>{let n=s?.renderBefore??e,o=n._$litPart$;if(o===void 0){let i=s?.renderBefore??null;n._$litPart$=o=new _e(e.insertBefore(Je(),i),i,void 0,s??{})}return o._$AI(t),o};var L={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},he=t=>(...e)=>({_$litDirective$:t,values:e}),Q=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,s,n){this._$Ct=e,this._$AM=s,this._$Ci=n}_$AS(e,s){return this.update(e,s)}update(e,s){return this.render(...s)}};var{I:Nr}=ho,uo=t=>t;var Rt=t=>t.strings===void 0,fo=()=>document.createComment(""),ke=(t,e,s)=>{let n=t._$AA.parentNode,o=e===void 0?t._$AB:e._$AA;if(s===void 0){let i=n.insertBefore(fo(),o),r=n.insertBefore(fo(),o);s=new Nr(i,r,t,t.options)}else{let i=s._$AB.nextSibling,r=s._$AM,l=r!==t;if(l){let c;s._$AQ?.(t),s._$AM=t,s._$AP!==void 0&&(c=t._$AU)!==r._$AU&&s._$AP(c)}if(i!==o||l){let c=s._$AA;for(;c!==i;){let u=uo(c).nextSibling;uo(n).insertBefore(c,o),c=u}}}return s},Z=(t,e,s=t)=>(t._$AI(e,s),t),Cr={},Bt=(t,e=Cr)=>t._$AH=e,po=t=>t._$AH,Pt=t=>{t._$AR(),t._$AA.remove()};var K=he(class extends Q{constructor(t){if(super(t),t.type!==L.PROPERTY&&t.type!==L.ATTRIBUTE&&t.type!==L.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Rt(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[e]){if(e===B||e===h)return e;let s=t.element,n=t.name;if(t.type===L.PROPERTY){if(e===s[n])return B}else if(t.type===L.BOOLEAN_ATTRIBUTE){if(!!e===s.hasAttribute(n))return B}else if(t.type===L.ATTRIBUTE&&s.getAttribute(n)===e+"")return B;return Bt(t),e}});var Xe=(t,e)=>{let s=t._$AN;if(s===void 0)return!1;for(let n of s)n._$AO?.(e,!1),Xe(n,e);return!0},It=t=>{let e,s;do{if((e=t._$AM)===void 0)break;s=e._$AN,s.delete(t),t=e}while(s?.size===0)},mo=t=>{for(let e;e=t._$AM;t=e){let s=e._$AN;if(s===void 0)e._$AN=s=new Set;else if(s.has(t))break;s.add(t),Br(e)}};function Or(t){this._$AN!==void 0?(It(this),this._$AM=t,mo(this)):this._$AM=t}function Rr(t,e=!1,s=0){let n=this._$AH,o=this._$AN;if(o!==void 0&&o.size!==0)if(e)if(Array.isArray(n))for(let i=s;i<n.length;i++)Xe(n[i],!1),It(n[i]);else n!=null&&(Xe(n,!1),It(n));else Xe(this,t)}var Br=t=>{t.type==L.CHILD&&(t._$AP??=Rr,t._$AQ??=Or)},Lt=class extends Q{constructor(){super(...arguments),this._$AN=void 0}_$AT(e,s,n){super._$AT(e,s,n),mo(this),this.isConnected=e._$AU}_$AO(e,s=!0){e!==this.isConnected&&(this.isConnected=e,e?this.reconnected?.():this.disconnected?.()),s&&(Xe(this,e),It(this))}setValue(e){if(Rt(this._$Ct))this._$Ct._$AI(e,this);else{let s=[...this._$Ct._$AH];s[this._$Ci]=e,this._$Ct._$AI(s,this,0)}}disconnected(){}reconnected(){}};var Cs=new WeakMap,Os=he(class extends Lt{render(t){return h}update(t,[e]){let s=e!==this.G;return s&&this.rt(void 0),(s||this.lt!==this.ct)&&(this.G=e,this.ht=t.options?.host,this.rt(this.ct=t.element)),h}rt(t){if(this.G!==void 0)if(this.isConnected||(t=void 0),typeof this.G=="function"){let e=this.ht??globalThis,s=Cs.get(e);s===void 0&&(s=new WeakMap,Cs.set(e,s)),s.get(this.G)!==void 0&&this.G.call(this.ht,void 0),s.set(this.G,t),t!==void 0&&this.G.call(this.ht,t)}else this.G.value=t}get lt(){return typeof this.G=="function"?Cs.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}});var go=(t,e,s)=>{let n=new Map;for(let o=e;o<=s;o++)n.set(t[o],o);return n},k=he(class extends Q{constructor(t){if(super(t),t.type!==L.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,s){let n;s===void 0?s=e:e!==void 0&&(n=e);let o=[],i=[],r=0;for(let l of t)o[r]=n?n(l,r):r,i[r]=s(l,r),r++;return{values:i,keys:o}}render(t,e,s){return this.dt(t,e,s).values}update(t,[e,s,n]){let o=po(t),{values:i,keys:r}=this.dt(e,s,n);if(!Array.isArray(o))return this.ut=r,i;let l=this.ut??=[],c=[],u,f,d=0,p=o.length-1,m=0,v=i.length-1;for(;d<=p&&m<=v;)if(o[d]===null)d++;else if(o[p]===null)p--;else if(l[d]===r[m])c[m]=Z(o[d],i[m]),d++,m++;else if(l[p]===r[v])c[v]=Z(o[p],i[v]),p--,v--;else if(l[d]===r[v])c[v]=Z(o[d],i[v]),ke(t,c[v+1],o[d]),d++,v--;else if(l[p]===r[m])c[m]=Z(o[p],i[m]),ke(t,o[d],o[p]),p--,m++;else if(u===void 0&&(u=go(r,m,v),f=go(l,d,p)),u.has(l[d]))if(u.has(l[p])){let _=f.get(r[m]),y=_!==void 0?o[_]:null;if(y===null){let E=ke(t,o[d]);Z(E,i[m]),c[m]=E}else c[m]=Z(y,i[m]),ke(t,o[d],y),o[_]=null;m++}else Pt(o[p]),p--;else Pt(o[d]),d++;for(;m<=v;){let _=ke(t,c[v+1]);Z(_,i[m]),c[m++]=_}for(;d<=p;){let _=o[d++];_!==null&&Pt(_)}return this.ut=r,Bt(t,c),B}});var Rs=!1,bo;function yo(t){t!==Rs&&(Rs=t,wo())}function wo(){bo?.then(t=>t?.release()),bo=Rs&&!document.hidden?navigator.wakeLock?.request("screen").catch(()=>null):void 0}document.addEventListener("visibilitychange",wo);var Pr=200,Ir=5e3,Dt=class{constructor(e,s){this.role=e,this.screen=s,this.dialog=null,this.covered=null,this.back=new ct(()=>this.closeDialog()),this.lastNotice=null,this.drawing=!1,this.link=new xt({role:e,code:document.documentElement.dataset.code},()=>this.draw()),setInterval(()=>(this.views.class?.clock_rate||this.lastNotice)&&this.draw(),Pr),this.draw()}get views(){return this.link.views}get notice(){let e=this.lastNotice;return e&&e.kind!=="pending"&&performance.now()-e.at>Ir&&(this.lastNotice=null),this.lastNotice}get problem(){return this.notice?.kind==="refused"?this.notice.text:""}say(e,s){this.lastNotice=e?{text:e,kind:s,at:performance.now()}:null,this.draw()}async send(e,{pending:s="",done:n=""}={}){this.say(s,"pending");let o=await this.link.send(e);return this.say(o.ok?n:o.message??"",o.ok?"done":"refused"),o}show(e){this.dialog=e,this.covered=null,e&&(this.lastNotice=null),this.draw()}showOver(e){let s=this.dialog;this.show(e),this.covered=s}closeDialog(){this.show(this.covered)}draw(){this.drawing||(this.drawing=!0,requestAnimationFrame(()=>{this.drawing=!1;let e=this.link.online&&!["closed","ended"].includes(this.views.class.phase);yo(e&&this.role!=="phone");let[s,n]=[this.page(),document.getElementById("app")];gn(()=>Ns(s,n),!!this.dialog),this.back.follow(this.dialog?1+ +!!this.covered:0)}))}page(){if(this.link.refusal)return Bs("Pit cannot connect",this.link.refusal);if(!this.views.class)return Bs("Connecting\u2026","This should take only a moment.");if(this.views.class.phase==="closed"&&this.role!=="phone"){let[e,s]=this.role==="console"?["/console#past","See all classes"]:["/","Type the code on the projector"];return Bs("This class is not running",a`<a href=${e}>${s}</a>`)}return a`${this.screen(this)}${this.dialog?.(this)}`}};function Bs(t,e){return a`<main class="sheet" tabindex="-1"><h1>${t}</h1><p>${e}</p></main>`}function T(t){return`${t<0?"\u2212":""}${Math.abs(t).toLocaleString("en")}`}function Mt(t){let e=t%100?2:0,s=(Math.abs(t)/100).toLocaleString("en",{minimumFractionDigits:e});return`${t<0?"\u2212":""}$${s}`}function Ps(t){let e=Math.max(0,Math.ceil(t/1e3));return`${Math.floor(e/60)}:${String(e%60).padStart(2,"0")}`}function $o(t){return`${t}${{one:"st",two:"nd",few:"rd"}[new Intl.PluralRules("en",{type:"ordinal"}).select(t)]??"th"}`}function w(t,e){return`${T(t)} ${e}${t===1?"":"s"}`}function vo(t){return t.replace(/(.{4})(?=.)/g,"$1 ")}function Ft(t){return t?` (${t==="program"?t:"bot"})`:""}function G(t){return Object.values(t.people.students).filter(e=>e.status==="in")}function Is(t){return G(t).filter(e=>!e.away&&!e.bot)}function O(t){let{rules:e,split:s}=t.class.after_bell??t.class;return{rules:e,split:s}}function P(t){return t.class.phase==="countdown"||t.class.phase==="playing"}function _o(t){return Object.values(t.people.students).filter(s=>s.rank).sort((s,n)=>Number(s.rank)-Number(n.rank))}function ue(t){return Object.values(t.floor).filter(e=>e.hand===t.class.hand?.number)}function ko(t){let e=t.views.class.phase==="playing"?ue(t.views).map(s=>s.bell_ms):[];return Math.max(0,...e)-t.link.now()}function Qe(t){return t.practice?`Practice hand ${t.number}`:`Hand ${t.number}`}var qt=(t,e)=>e?"/console":`/console?class=${t}`;function Ao(t){let e=`/join/${t.code}/qr.svg?for=${encodeURIComponent(t.address)}`;return a`<img class="qr" src=${e} alt="QR code for ${t.url}">`}var Lr="a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary";customElements.define("pit-dialog",class extends HTMLElement{content=void 0;connectedCallback(){this.addEventListener("keydown",t=>t.key==="Tab"&&this.wrapFocus(t))}set showing(t){t!==this.content&&(this.content=t,this.scrollTop=0,queueMicrotask(()=>(this.querySelector("[data-focus]")??this).focus()))}wrapFocus(t){let e=Array.from(this.querySelectorAll(Lr));t.shiftKey&&e.reverse(),(t.target===e[e.length-1]||t.target===this)&&(t.preventDefault(),e[0].focus())}});function S(t,e,s){let n=()=>t.show(null);return a`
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
    </div>`}function $(t,e,s){let{code:n}=t.views.class,o="",i=()=>{t.views.class.code!==n&&(o||="Another class has been opened since you were asked.");let l=o||(typeof e=="function"?e():e);return typeof l=="string"&&(o=l),l},r=l=>()=>{if(typeof i()=="string")return t.draw();t.show(null),l()};t.show(()=>{let l=i();return typeof l=="string"?S(t,"Nothing was done",a`<p role="alert">${l}</p>`):S(t,l.question,a`
        <p>${l.detail}</p>
        <div class="row">
          <button class="primary" ?data-focus=${!l.careful} @click=${r(s)}>${l.yes}</button>
          ${l.instead?a`<button @click=${r(l.instead.run)}>${l.instead.label}</button>`:h}
          <button ?data-focus=${l.careful} @click=${()=>t.show(null)}>Cancel</button>
        </div>`)})}function xo(t){return a`<p class="problem" role="alert">${t.problem||h}</p>`}function de(t){return e=>{e.preventDefault();let s={};new FormData(e.target).forEach((n,o)=>{s[o]=String(n)}),t(s)}}var ee={pending:"Saving\u2026",done:"Saved."},Ze="data-unsaved",Dr="Not saved yet. Press Enter to save it.",Ut=new WeakMap;function D(t,e,s){return Os(n=>{if(!n)return;let o=n,i=()=>{o.removeAttribute(Ze),t.draw()};o.oninput=()=>{o.setAttribute(Ze,""),t.say(Dr,"pending")},o.onblur=()=>{Ut.has(o)||!o.hasAttribute(Ze)||(t.say("","done"),i())},o.onchange=async()=>{if(!o.checkValidity())return t.say(`That was not saved. ${o.validationMessage}`,"refused"),i();let[r,l]=[Mr(o),o.value];o.setAttribute(Ze,""),Ut.set(o,r),await s(r),Ut.get(o)===r&&(Ut.delete(o),o.value===l&&i())},queueMicrotask(()=>qr(o)||Fr(o,e))})}var To=t=>t.type==="checkbox"||t.type==="radio";function Mr(t){return To(t)?t.checked:t.type!=="number"?t.value:t.value?Number(t.value):null}function Fr(t,e){let s=String(e??"");To(t)?t.checked=!!e:(t.value!==s||t.validity.badInput)&&(t.value=s)}function qr(t){return(t.type==="radio"?Array.from(document.getElementsByName(t.name)):[t]).some(s=>s.hasAttribute(Ze))}function x(t){return t.target}var Ur={downloading:"Downloading Cloudflare's program\u2026",starting:"Getting a public address\u2026",up:"The public address is on",down:"Reconnecting the public address\u2026",failed:"There is no public address"},So={quick:"It is free, suits up to about 100 phones, and changes whenever Pit starts.",named:"It comes from your Cloudflare account, and stays the same.",command:"It comes from the command that Pit was started with."},et=t=>t.views.console.network.tunnel;function Ls(t){return a`<button class="primary" @click=${()=>t.show(Co)}>Get a public address</button>`}function Eo(t){let e=t.views.console.network.tunnel;if(!e||e.state==="off")return null;let{state:s,kind:n}=e,o={downloading:a`<progress aria-label="Download" value=${e.progress}></progress>`,starting:a`<p class="muted">The QR code changes once Pit has checked that the address works.</p>`,up:a`<p class="muted">${So[n]}</p>`,down:a`<p class="muted">If it comes back changed, the projector tells students what to do.</p>`,failed:h},i=a`<button class="quiet" @click=${()=>t.show(Ds)}>${n==="named"?"Change the token":"Use a lasting address"}</button>`;return a`
    <section class="card stack tunnel" aria-label="Public address">
      <h2 role="status">${Ur[s]}</h2>
      ${o[s]}
      ${n==="command"?h:Hr(t)}
      <div class="row wrapping">
        <button @click=${()=>Vr(t)}>Turn off</button>
        ${n==="command"?h:i}
      </div>
    </section>`}function No(t){let e=t.views.console.network.tunnel;if(!e?.problem)return null;let s=e.problem.code==="bad_token"?Ds:Co;return a`
    <div class="spread wrapping">
      <span>${e.problem.message}</span>
      ${e.state==="failed"?a`<button class="primary" @click=${()=>t.show(s)}>Try again</button>`:h}
    </div>`}function Hr(t){let e=s=>t.send({type:"remember_tunnel",at_start:s},ee);return a`
    <label class="check">
      <input type="checkbox" ${D(t,et(t).at_start,e)}> Get one whenever Pit starts
    </label>`}function Vr(t){let e=()=>t.send({type:"stop_tunnel"}),{connections:s}=et(t);if(!s)return e();let n=`This cuts off ${w(s,"device")}. Their seats are kept, but they can come back only if they can reach this computer.`;$(t,{question:"Turn the public address off?",detail:n,yes:"Turn off"},e)}function Co(t){let{kind:e}=et(t),s=a`
    <button type="button" class="quiet" @click=${()=>t.show(Ds)}>
      ${e==="named"?"Change the token":"I have more than 100 students"}
    </button>`;return S(t,"Get a public address",a`
      <p>Phones then reach Pit over the internet, from any Wi-Fi or mobile data. ${So[e]}</p>
      ${Oo(t,h,e==="command"?h:s)}`)}function Ds(t){let{kind:e,own_url:s}=et(t),n=a`
    <label class="field">
      The command or token
      <input name="token" type="password" required autocomplete="off" data-focus>
      <span class="muted">It is kept on this computer, and never shown again.</span>
    </label>`,i=a`<button type="button" class="quiet" @click=${async()=>(await t.send({type:"stop_tunnel",forget_token:!0})).ok&&t.show(null)}>Forget the token and turn off</button>`;return S(t,"A lasting address",a`
      <p>It stays the same all term, and has room for a hall. It needs a Cloudflare account with a domain name, which your IT staff may have.</p>
      <ol class="points">
        <li>In that account, create a tunnel.</li>
        <li>Copy the command that Cloudflare shows, and paste it below.</li>
        <li>Give the tunnel a public hostname, with <b>${s}</b> as its service.</li>
      </ol>
      ${Oo(t,n,e==="named"?i:h)}`)}function Oo(t,e,s){let{kind:n,installed:o,at_start:i}=et(t),[r,l]=n==="command"?["The tunnel's provider",!1]:["Cloudflare",!o],c=de(async({token:f="",remember:d})=>{(await t.send({type:"start_tunnel",token:f,download:l})).ok&&(t.show(null),n!=="command"&&t.send({type:"remember_tunnel",at_start:!!d}))}),u=a`
    <label class="check"><input type="checkbox" name="remember" ?checked=${i}> Do this whenever Pit starts</label>`;return a`
    <form class="stack" @submit=${c}>
      ${e}
      <ul class="points">
        <li>
          <b>${r} can read the traffic:</b> names, trades, answers, and any student IDs that are typed.
          Rosters and grades pass through only if you open the console on another device.
        </li>
        <li><b>Campus policy may apply</b> to student data and to tunnels. If in doubt, ask your IT staff.</li>
        ${l?a`<li><b>Pit downloads a program,</b> Cloudflare's own cloudflared, and checks it before running it.</li>`:h}
      </ul>
      ${n==="command"?h:u} ${xo(t)}
      <div class="row wrapping">
        <button class="primary">${l?"Agree, download and start":"Agree and start"}</button>
        ${s}
      </div>
    </form>`}function Ro(t){let{console:e,people:s,class:n}=t.views,o=ue(t.views).filter(c=>c.state==="stopped"),i=c=>s.students[c]?.name,r=a`
    <div class="spread wrapping">
      <span>This class has lain idle for ${w(e.idle_hours??0,"hour")}. Resume it, or start anew?</span>
      <span class="row">
        <button class="primary" @click=${()=>t.send({type:"new_class"})}>Start a new class</button>
        <button @click=${()=>t.send({type:"open_class",code:n.code})}>Resume this one</button>
      </span>
    </div>`,l=[t.link.online?null:"The connection to Pit is lost. If its window was closed, start it again: nothing is lost.",e.problem,No(t),e.idle_hours===null?null:r,...o.map(({number:c})=>`A fault in Pit stopped table ${c}. No money moves there, and the other tables play on. The window that Pit runs in has the details.`),...e.flagged_pairs.map(({students:c,trades:u})=>`${c.map(i).join(" and ")} have traded with each other at absurd prices ${u} times.`)].filter(Boolean);return l.length?a`<div class="stack" role="alert">${l.map(c=>a`<div class="problem">${c}</div>`)}</div>`:h}function Ae(t,...e){let s=async()=>{for(let i of e)if(!(await t.send(i)).ok)return;location.assign("#class")};if(!Is(t.views).length||t.views.class.phase==="ended")return s();let n=e.length===1&&e[0].type!=="leave_rehearsal";return $(t,()=>({question:"Put this class away?",detail:`${Fs(t.views)} It is kept, and you can reopen it.`,yes:"Put it away",instead:n?{label:"Keep it running too",run:()=>Ms(t,e[0])}:void 0}),s)}async function Ms(t,e){let s=await t.send({...e,alongside:!0});s.ok&&location.assign(qt(s.code??String(e.code),!1))}function Fs(t){let{length:e}=Is(t),s=`${w(e,"student")} ${e===1?"is":"are"}`;return P(t)?e?`${s} playing a hand in this one right now.`:"A hand of this one is being played.":e?`${s} connected to this one.`:""}var Bo=30,qs=10,jr=[1,3,qs];function Ht(t){let e=(s=1)=>Ae(t,{type:"new_class",bots:Bo},{type:"configure",speed:s});return a`
    <button @click=${()=>e()}>Rehearse with ${Bo} bots</button>
    <button @click=${()=>e(qs)}>Rehearse ${qs} times as fast</button>`}function Po(t){let{rehearsal:e,settings:s,phase:n}=t.views.class;if(!e||n==="ended")return h;let{classes:o,real_class:i}=t.views.console,r=o.find(({code:c})=>c===i),l=c=>a`
    <button aria-pressed=${s.speed===c} @click=${()=>t.send({type:"configure",speed:c})}>
      ${c===1?"Real time":`${c}\xD7 speed`}
    </button>`;return a`
    <section class="card spread wrapping rehearsal" aria-label="Rehearsal">
      <p><b>This is a rehearsal.</b> It never counts for grades.${r?` ${r.title||"Your real class"} waits as you left it.`:""}</p>
      <div class="row" role="group" aria-label="Clock">${jr.map(l)}</div>
      <button @click=${()=>Ae(t,{type:"leave_rehearsal"})}>Start the real class</button>
    </section>`}function Io(t,e){let s=URL.createObjectURL(t);Object.assign(document.createElement("a"),{href:s,download:t.name}).click(),setTimeout(()=>URL.revokeObjectURL(s),e)}var Us=()=>new URLSearchParams(location.search).get("class");function Lo(t){Us()&&Us()!==t&&history.replaceState(history.state,"",`?class=${t}${location.hash}`)}function Vt(t){let e=Us();return e?`${t}${t.includes("?")?"&":"?"}class=${encodeURIComponent(e)}`:t}var xe=window.name.startsWith("pit-projector"),Te=xe?window.name:`pit-projector${document.documentElement.dataset.code}`,Hs=xe||!matchMedia("(pointer: coarse) and (max-width: 40rem)").matches;var Do="Pit did not answer. Check that it is running, then try again.",Wr="Pit could not make this file. The window that it runs in says why. Nothing is lost.",Mo="You are signed out. Double-click Start Pit again, or run pit link.";async function q(t,e){let s=await fetch(Vt(t),e).catch(()=>null),n=await s?.json().catch(()=>null);if(s?.ok&&n)return n;throw new Error(n?.message??(s?.status===403?Mo:Do))}async function Fo(t){let e=await fetch(t).catch(()=>null),s=await e?.blob().catch(()=>null);if(!e||!s)throw new Error(Do);if(!e.ok)throw new Error(e.status===403?Mo:Wr);let[,n]=e.headers.get("Content-Disposition")?.split("filename=")??[];return new File([s],n,{type:s.type})}var jt=(t,e,s)=>q(t,{method:"POST",headers:{"Content-Type":e},body:s});var Kr=6e5,tt=new Set;function Wt(t,e,s,n,o=i=>i()){let i=r=>{r.preventDefault(),o(()=>tt.has(e)||Gr(t,e))};return a`
    <a class="button download ${tt.has(e)?"making":""}" href=${e} download @click=${i}>
      ${s} <small class="muted" aria-live="polite">${tt.has(e)?"Making the file\u2026":n}</small>
    </a>`}async function Gr(t,e){tt.add(e),t.draw();try{let s=await Fo(e);Io(s,Kr),t.say(`${s.name} is in your browser's downloads.`,"done")}catch(s){t.say(s.message,"refused")}tt.delete(e)}var Jr={html:["Report","Opens in a browser, and prints to PDF"],xlsx:["Excel workbook","Standings, hands, trades and quotes"],csv:["Trades as CSV","A row for each trade"],json:["Hands as JSON","Every hand in full"]},st=!1;function qo(t){let{code:e,finished_hands:s}=t.views.class,n=_o(t.views).map(({rank:i,name:r,bot:l,bank_cents:c})=>a`
      <tr>
        <td>${i}</td>
        <th scope="row">${r}${Ft(l)}</th>
        <td class="figure">${Mt(c)}</td>
      </tr>`),o=a`
    <table class="listing">
      <tr><th scope="col" class="rank">Rank</th><th scope="col">Name</th><th scope="col" class="figure">Bank</th></tr>
      ${n}
    </table>`;return a`
    <div class="columns">
      <section class="card stack">
        <div class="spread"><h2>Standings</h2>${s.length?a`<a class="button" href="/replay/${e}">Replay a hand</a>`:h}</div>
        ${Yr(t)}
        ${n.length?o:a`<p class="muted">They appear after the first hand for money.</p>`}
      </section>
      <section class="card stack">
        <h2>Download</h2>
        ${Vs(t,e)}
        <p class="muted">The gradebook, and files for Canvas and Moodle, are under <a href="#roster">Roster</a>.</p>
      </section>
    </div>`}function Yr(t){let e=()=>t.views.class.finished_hands.slice(-1)[0],s=e();if(!s||P(t.views))return h;let n=()=>e()!==s||P(t.views)?`Hand ${s} can no longer be struck: the class has moved on.`:{question:`Strike hand ${s}?`,detail:"At every table, each bank goes back to what it was before this hand. The hand is left out of the grades, the debrief, replays and downloads. This cannot be undone.",yes:"Strike the hand",careful:!0},o=()=>t.send({type:"strike_hand",number:s},{done:`Hand ${s} no longer counts.`});return a`
    <div class="spread wrapping">
      <p class="muted">If the last hand was spoilt, by collusion for example, you can take it back.</p>
      <button @click=${()=>$(t,n,o)}>Strike hand ${s}…</button>
    </div>`}function Vs(t,e){let s=()=>{st=!st,t.draw()};return a`
    ${Object.entries(Jr).map(([n,[o,i]])=>Wt(t,`/console/classes/${e}/export.${n}${st?"?anonymous":""}`,o,i))}
    <label class="check"><input type="checkbox" .checked=${st} @change=${s}> Leave out typed names and IDs</label>
    ${st?a`<p class="muted">The words of written answers are left out too, since they may name someone.</p>`:h}`}function Uo(t){let{classes:e,open_classes:s}=t.views.console,n=t.views.class.code,o=[...new Set([...s,n])],i=r=>a`
    <a class="button" href=${js(t,r)} aria-current=${r===n?"page":"false"}>
      ${e.find(l=>l.code===r)?.title||"Class"} · ${r}
    </a>`;return o.length>1?a`<nav class="row open-classes" aria-label="Open classes">${o.map(i)}</nav>`:h}var js=(t,e)=>qt(e,e===t.views.console.open_classes[0]);function Ho(t){return a`
    <section class="stack">
      <div class="spread wrapping">
        <h2>All classes</h2>
        <div class="row">
          <button @click=${()=>Ae(t,{type:"new_class"})}>Start a new class</button>
          <button @click=${()=>Ms(t,{type:"new_class"})}>Run a second class</button>
          ${Ht(t)}
        </div>
      </div>
      ${k(t.views.console.classes,({code:e})=>e,e=>zr(t,e))}
    </section>`}function zr(t,{code:e,title:s,opened_at:n,rehearsal:o,ended:i,students:r,hands:l}){let c=s||`Class ${e}`,{open_classes:u}=t.views.console,[f,d]=[e===t.views.class.code,u.includes(e)],p=new Date(n*1e3).toLocaleString(void 0,{dateStyle:"medium",timeStyle:"short"}),m=[d&&"open now",o&&"rehearsal",i&&"ended"].filter(Boolean),v=()=>{if(!t.views.console.classes.some(Vi=>Vi.code===e))return"It has been deleted already.";let rt=f?Fs(t.views):d&&!i?"It is open alongside this one.":"";return{question:`Delete ${c}${rt?", which is in use":""}?`,detail:`${rt} Its students, hands and results are erased for good. Download anything that you need first.`,yes:"Delete for good",careful:!0}},_={question:`Put ${c} away?`,detail:"Any hand is paused, and phones can no longer get in. It is kept, and you can reopen it.",yes:"Put it away"},y=()=>$(t,_,()=>t.send({type:"put_away",code:e})),E=()=>a`${Vs(t,e)}<p role="status">${t.notice?.text}</p>`,F=a`
    <a class="button" href="/debrief/${e}" target=${f?Te:`pit-projector${e}`}>Debrief</a>
    ${f||d?h:a`<a class="button" href="${js(t,e)}#roster">Grades</a>`}
    <button @click=${()=>t.show(()=>S(t,`Download ${c}`,E()))}>Download</button>`;return a`
    <section class="card spread wrapping" aria-label=${c}>
      <div>
        <h3>${c} ${m.map(rt=>a`<span class="tag">${rt}</span> `)}</h3>
        <p class="muted">${p} · ${e} · ${w(r,"player")} · ${w(l,"hand")}</p>
      </div>
      <div class="row">
        ${d?h:a`<button @click=${()=>Ae(t,{type:"open_class",code:e})}>Reopen</button>`}
        ${d&&!f?a`<a class="button" href=${js(t,e)}>Go to it</a>`:h}
        ${d&&u.length>1?a`<button @click=${y}>Put away</button>`:h}
        ${l?F:h}
        <button @click=${()=>$(t,v,()=>t.send({type:"delete_class",code:e}))}>Delete</button>
      </div>
    </section>`}function Vo(t){let e=t.views.class,s=P(t.views)?h:Kt(t);return e.phase==="ended"||!e.split&&s===h?h:a`
    <section class="card spread wrapping experiment" aria-label="Experiment">
      ${e.split?a`<div class="row"><b>The room is split</b>${Ws(e)}</div>`:h} ${s}
    </section>`}function Ws({rules:t,split:e}){return a`<p><span class="tag">A</span> ${t.name} <span class="tag">B</span> ${e?.name}</p>`}function Kt(t){let{matching:e}=t.views.people;return e?a`<p><b>Same cards:</b> ${e}</p>`:h}function jo(t){let{join:e,console:s,class:n}=t.views;if(n.phase==="ended")return h;let{locked:o}=n.settings,{reached:i}=s.network,r=Eo(t)??Xr(t);return a`
    <aside class="stack joining" aria-label="Joining">
      <h2 class="network-check ${i?"reached":""}" role="status">
        ${i?"\u2713 Phones can reach Pit":"No other device has connected yet"}
      </h2>
      ${i?h:r}
      <section class="card stack invitation">
        ${Ao(e)}
        <p><a href=${e.url} target="_blank">${e.address}</a><b class="code">${e.code}</b></p>
        <button @click=${()=>t.send({type:"configure",locked:!o})}>
          ${o?"Joining is locked. Unlock":"Lock joining"}
        </button>
      </section>
      ${i?r:h}
    </aside>`}function Xr(t){let e=a`${Qr(t)} ${Zr(t)}`;return t.views.console.network.reached?a`<details class="card"><summary>Some phones cannot get in?</summary><div class="stack">${e}</div></details>`:a`<section class="card stack network">${e}</section>`}function Qr(t){let{only_this_computer:e,public_url:s,choices:n}=t.views.console.network;return s?a`<p>Scan the code with your own phone. If nothing loads, check that ${s} leads to Pit.</p>`:e?a`
      <p>Only this computer can open this address. Connect it to the Wi-Fi, or give it an address on the internet.</p>
      ${Ls(t)}`:a`
    <p>Scan the code with your own phone. If nothing loads, the Wi-Fi probably keeps devices apart, as on most campuses.</p>
    ${Ls(t)}
    <details>
      <summary>Other things to try</summary>
      <ol>
        <li>Put the phone on the same Wi-Fi as this computer, and turn off any VPN.</li>
        ${n.length>1?a`<li>Pick another address below.</li>`:h}
        <li>Let Python through this computer's firewall.</li>
        <li>For a handful of students, put everyone on a phone's hotspot.</li>
      </ol>
    </details>`}function Zr(t){let{choices:e,address:s}=t.views.console.network;return e.length<2?h:a`
    <label class="field">
      Address in the QR code
      <select ${D(t,s,o=>t.send({type:"choose_address",address:o},ee))}>
        ${k(e,({address:o})=>o,({name:o,address:i})=>a`<option value=${i}>${i} (${o})</option>`)}
      </select>
    </label>`}var ea=["spades","clubs","hearts","diamonds"],Ks={spades:"M50 0C40 20 6 38 6 61c0 13 10 21 21 21 8 0 15-4 19-10-1 12-5 21-13 28h34c-8-7-12-16-13-28 4 6 11 10 19 10 11 0 21-8 21-21C94 38 60 20 50 0z",clubs:"M50 1a22 22 0 0 0-17 36 22 22 0 1 0 13 31c-1 14-5 24-13 32h34c-8-8-12-18-13-32a22 22 0 1 0 13-31A22 22 0 0 0 50 1z",hearts:"M50 98C40 76 3 56 3 29 3 14 14 4 27 4c11 0 19 7 23 17C54 11 62 4 73 4c13 0 24 10 24 25 0 27-37 47-47 69z",diamonds:"M50 0C39 18 26 35 11 50c15 15 28 32 39 50 11-18 24-35 39-50C74 35 61 18 50 0z"};function Gs(t){return ea["\u2660\u2663\u2665\u2666".indexOf(t)]}function ta(t,{named:e=!1}={}){return a`<svg class="suit ${t}" viewBox="0 0 100 100" role="img" aria-label=${t} aria-hidden=${e}
    ><path d=${Ks[t]}></path></svg>`}function Gt(t){return t.split("**").map((e,s)=>s%2?a`<b>${Wo(e)}</b>`:Wo(e))}function Wo(t){return t.split(/([♠♣♥♦](?:↔[♠♣♥♦])?)/).map((e,s)=>{if(s%2===0)return e;let n=[...e].map(o=>o==="\u2194"?"\u2194\uFE0E":ta(Gs(o)));return a`<span class="figure">${n}</span>`})}var sa=/[♠♣♥♦](?![^<]*>)/g,na=/[♠♣♥♦]↔[♠♣♥♦](?![^<]*>)/g;function fe(t){let s=t.replace(na,'<span class="figure">$&</span>').replace(sa,n=>{let o=Gs(n);return`<svg class="suit ${o}" viewBox="0 0 100 100" role="img" aria-label="${o}"><path d="${Ks[o]}"/></svg>`});return a`<div class="markdown" .innerHTML=${s.replaceAll("\u2194","\u2194\uFE0E")}></div>`}function Se(t,e,s=""){return a`<button class=${s} @click=${i=>x(i).nextElementSibling.click()}>${t}</button><input type="file" hidden @change=${i=>{let r=x(i);r.files?.length&&e(r.files[0]),r.value=""}}>`}function Ee(t,e,s,n={}){let o=new URLSearchParams({...n,file:e.name});return jt(`${t}?${o}`,"application/octet-stream",e.slice(0,s+1))}function Jt(t,e){let s=e.message.split(`
`),n=a`${s.map(o=>a`<p class="problem">${o}</p>`)}<p>Nothing has changed.</p>`;t.show(()=>S(t,"That file cannot be used",n))}var oa=3e3,ia=50;async function Go(t,e,s){for(;e();){let n=s?.views.analysis,o=await fetch(t).catch(()=>null);if((o?.headers.get("Pit-Bundle")??Ke)!==Ke)return kt(),null;let i=await o?.json().catch(()=>null);if(o&&o.status!==202&&e()){if(o.ok&&i)return i;throw new Error(i?.message??"Pit could not work this out. The window that it runs in says why.")}let r=()=>s?.online&&s.views.class.phase!=="closed"&&s.views.analysis===n;for(;o&&r()&&e();)await Ko(ia);await Ko(i?.retry_ms??oa)}return null}function Ko(t){return new Promise(e=>setTimeout(e,t*(.25+1.5*Math.random())))}var ra={question:"Finish the lesson?",detail:"Phones can no longer answer. The console has the report under Results, and grades under Roster.",yes:"Finish the lesson"},Yt={moment:"",slides:null};function nt(t){let{lesson:e,class:s}=t.views;return e?.lesson&&(s.phase==="lobby"||s.phase==="results")?e:null}function ot(t){let{lesson:e,class:s}=t.views;if(e.kind!=="debrief")return[];let n=JSON.stringify([s.code,s.finished_hands,e.step,e.topics,e.game]);if(n!==Yt.moment){let o={moment:n,slides:null};Yt=o,Go(`/console/lessons/slides?class=${s.code}`,()=>Yt===o,t.link).catch(i=>(t.say(i.message,"refused"),{slides:[]})).then(i=>{o.slides=i?.slides??null,t.draw()})}return Yt.slides}function Jo(t){let{moves:e,step:s,slide:n,practising:o}=t.views.lesson,i=ot(t),r=f=>({type:"show_slide",step:s,slide:n+f}),l=(f,d,p)=>{let m=()=>t.send(p);return{label:f,key:d,run:p.type==="end_lesson"?()=>$(t,it(t,s,ra),m):m}},c=l(e.label," ",e.next);i?n+1<i.length&&(c=l("Next"," ",r(1))):c={...c,run:()=>t.say("The slides are being worked out.","refused")};let u=n?r(-1):e.back;return[c,...u?[l("Back","b",u)]:[],l("Skip","k",e.skip),l(o?"Extra hand (practice)":"Extra hand","h",{type:"deal_extra",step:s})]}function it(t,e,s){let{lesson:n}=t.views.lesson;return()=>t.views.lesson.lesson===n&&t.views.lesson.step===e?s:"The lesson has moved on."}function Yo({choices:t,result:e},s=null){let n=e?.tallies.reduce((i,r)=>i+r,0)||1,o=(i,r)=>{let l=e?.tallies[r]??0,c=Math.round(100*l/n),u=i===e?.answer;return a`
      <li class=${u?"right":""} style="--share: ${c}%">
        <span class="words">
          ${Gt(i)} ${u?a`<span class="tag">✓ Right</span>`:h}
          ${i===s?a`<span class="tag">Yours</span>`:h}
        </span>
        ${e?a`<span class="figure"><b>${c}%</b> <span class="muted">(${T(l)})</span></span>`:h}
      </li>`};return a`<ul class="plain-list tallies">${t.map(o)}</ul>`}var aa={question:"Is this screen off the projector?",detail:"The next screen has a QR code that gives this console to whoever scans it first. Students must not see it.",yes:"Only I can see it"};function zt(t){return a`<button @click=${()=>$(t,aa,()=>ca(t))}>Open the console on my phone</button>`}async function ca(t){try{let{url:e,svg:s,minutes:n}=await q("/console/phone-link",{method:"POST"}),o=new DOMParser().parseFromString(s,"image/svg+xml").documentElement,i=a`
      <a class="sign-in-code" href=${e} aria-label="The link in the QR code">${o}</a>
      <p>Scan it with your own phone. It works once, within ${n} minutes.</p>
      <p class="muted">If a student gets there first, press <b>Sign out other browsers</b> under Settings.</p>`;t.show(()=>S(t,"The console on your phone",i))}catch(e){t.say(e.message,"refused")}}var Xt="/console/lessons";function zo(){return q(Xt)}function Xo(){return q(`${Xt}/answers`)}function Qo(t,e,s){return Ee(`${Xt}/upload`,t,e,s?{}:{ask:""})}function te(t,e){return Vt(`${Xt}/${t}${e?`?${new URLSearchParams({plan:e})}`:""}`)}var la={question:"Show every answer on this screen?",detail:"The class may be looking at it, and nobody has read the answers yet. On your phone you can read them alone.",yes:"Show them here",careful:!0},U=null;function Zo(t){let{lesson:e,class:s}=t.views,n=JSON.stringify([s.code,e.lesson,e.step]);U?.question!==n&&(U=null);let o=async()=>{try{let{step:u,answers:f}=await Xo();u===e.step&&(U={question:n,answers:f,count:t.views.lesson.answered}),t.draw()}catch(u){t.say(u.message,"refused")}},i=()=>{U=null,t.draw()},r=u=>{let f=e.picked.includes(u);return a`
      <li class="spread">
        <span>${u}</span>
        <button class=${f?"primary":""} @click=${()=>t.send({type:"pick_answer",step:e.step,text:u,shown:!f})}>
          ${f?"Take down":"Project"}
        </button>
      </li>`},l=[...new Set([...U?.answers??[],...e.picked])],c=e.answered-(U?.count??0);return a`
    <section class="card stack" aria-label="Answers">
      <div class="spread wrapping">
        <h2>${w(e.answered,"answer")}</h2>
        <div class="row">
          <button @click=${U||!xe?o:()=>$(t,it(t,e.step,la),o)}>${U?`Refresh${c>0?` (${c} new)`:""}`:"Read the answers"}</button>
          ${U?a`<button @click=${i}>Hide</button>`:h}
        </div>
      </div>
      ${U?h:a`<p class="muted">They come without names. If this screen is mirrored, read them on your phone.</p>`}
      ${l.length?a`<ul class="plain-list answers">${k(l,u=>u,r)}</ul>`:h}
    </section>`}var ha={question:"Stop the lesson here?",detail:"Its hands and answers are kept, the class stays open, and you can resume the lesson later.",yes:"Stop the lesson"};function ei(t){let{lesson:e,notes:s}=t.views;return a`
    <div class="columns">
      <div class="stack">
        ${e.asks&&!e.choices.length?Zo(t):h}
        <details class="card notes" ?open=${!Hs}>
          <summary>Your notes <span class="muted">· they hold the answers${Hs?", so open them only if the class cannot see this screen":""}</span></summary>
          ${s.notes?fe(s.notes):a`<p class="muted">This step has none.</p>`}
        </details>
        ${ua(t)}
      </div>
      ${da(t)}
    </div>`}function ua(t){let{lesson:e}=t.views,s=ot(t)?.[e.slide];return e.showing_hand||!(e.text||e.choices.length||s)?h:a`
    <section class="card stack">
      <h2>On the projector</h2>
      ${fe(e.text)} ${e.choices.length?Yo(e):h}
      ${s?a`<p><b>${s.title}</b></p><p>Ask the room: ${s.question}</p>`:h}
    </section>`}function da(t){let{lesson:e,notes:s}=t.views,n=new Date(s.ends_at*1e3).toLocaleTimeString(void 0,{timeStyle:"short"}),o=s.outline.map(({title:i,minutes:r,visited:l},c)=>a`
      <li>
        <button aria-current=${c===e.step?"step":"false"} ?disabled=${P(t.views)} @click=${()=>t.send({type:"go_to_step",step:c})}>
          <span class="muted figure">${l&&c!==e.step?"\u2713":c+1}</span>
          <span>${i}</span>
          <span class="muted figure" aria-label=${w(r,"minute")}>${r} min</span>
        </button>
      </li>`);return a`
    <section class="card stack" aria-label="The plan">
      <h2>${e.lesson}</h2>
      <p class="muted">At this pace you end at ${n}.</p>
      <ol class="plain-list outline">${o}</ol>
      <div class="row">
        <a class="button" href=${te("guide")} target="_blank">Guide</a>
        <a class="button" href=${te("handout")} target="_blank">Handout</a>
        ${zt(t)}
        ${s.late_minutes?a`<button @click=${()=>t.send({type:"call_on_time"})}>Call this on time</button>`:h}
        <button @click=${()=>$(t,it(t,e.step,ha),()=>t.send({type:"end_lesson"}))}>Stop the lesson</button>
      </div>
    </section>`}var pe=null,Js="";function fa(t){if(pe||(pe="loading",Qt(t)),pe==="loading")return a`<p class="muted">Loading the lesson plans…</p>`;if(pe instanceof Error)return a`<p class="problem" role="alert">${pe.message} <button @click=${()=>Qt(t)}>Try again</button></p>`;let{plans:e,max_upload_bytes:s}=pe,n=e.find(({key:o})=>o===Js)??e[0];return a`
    ${k(t.views.notes.stopped??[],({run:o})=>o,o=>pa(t,o))}
    <div class="library">
      <section class="stack" aria-label="Lesson plans">
        ${k(e,({key:o})=>o,o=>ma(t,o,o===n))}
        ${Se("Upload your own\u2026",o=>ti(t,o,s))}
        <a class="button" href=${te("handout")} target="_blank">Handout of the rules in force</a>
      </section>
      ${ga(t,n)}
    </div>`}function pa(t,{run:e,lesson:s,step:n,title:o}){let i=()=>t.send({type:"resume_lesson",lesson:e});return a`
    <section class="card spread wrapping" aria-label="Stopped: ${s}">
      <p><b>${s}</b> stopped at step ${n+1}, ${o}</p>
      <button ?disabled=${P(t.views)} @click=${i}>Resume the lesson</button>
    </section>`}async function Qt(t){pe=await zo().catch(e=>e),t.draw()}async function ti(t,e,s,n=!1){try{let{key:o,replaced:i,taken:r}=await Qo(e,s,n);if(r){let l=`${e.name} has the same title. To keep both, change the title in the file.`,c={question:`Replace your plan ${r}?`,detail:l,yes:"Replace",careful:!0};return $(t,c,()=>ti(t,e,s,!0))}Js=o,await Qt(t),t.say(`${e.name} ${i?"has replaced your plan of the same title":"is on the list"}.`,"done")}catch(o){Jt(t,o)}}function ma(t,{key:e,own:s,title:n,minutes:o,level:i},r){return a`
    <button class="plan" aria-pressed=${r} @click=${()=>{Js=e,t.draw();let c=document.getElementById("plan-preview");c&&c.getBoundingClientRect().top>innerHeight/2&&c.scrollIntoView()}}>
      ${n}<small class="muted">${[w(o,"minute"),i,s&&"your own"].filter(Boolean).join(" \xB7 ")}</small>
    </button>`}function ga(t,e){let{key:s}=e,o=t.views.class.phase==="ended"?"Start a new class first.":P(t.views)?"It can start after the bell.":"",i=()=>$(t,{question:`Delete ${e.title}?`,detail:"Classes that have used it keep their own copy.",yes:"Delete"},()=>t.send({type:"delete_plan",plan:s},{done:"Deleted."}).then(()=>Qt(t))),r=(l,c)=>c?a`<h3>${l}</h3>${fe(c)}`:h;return a`
    <section id="plan-preview" class="card stack" aria-label="Preview">
      <h2>${e.title}</h2>
      <p>${e.summary}</p>
      <div class="row">
        <button class="primary" ?disabled=${!!o} @click=${()=>t.send({type:"start_lesson",plan:s})}>Start this lesson</button>
        <a class="button" href=${te("guide",s)} target="_blank">Teacher's guide</a>
        <a class="button" href=${te("handout",s)} target="_blank">Student handout</a>
        <a class="button" href=${te("file",s)} download>Download to edit</a>
        ${e.own?a`<button class="quiet" @click=${i}>Delete…</button>`:h}
      </div>
      ${o?a`<p class="muted">${o}</p>`:h}
      ${e.goals.length?a`<h3>Students will be able to</h3>
            <div class="markdown"><ul>${e.goals.map(l=>a`<li>${l}</li>`)}</ul></div>`:h}
      <h3>Steps, by the minute that they start</h3>
      <div>${e.steps.map(ba)}</div>
      ${r("Before the class",e.preparation)} ${r("Homework",e.homework)}
    </section>`}function ba({starts_at:t,label:e,title:s,plays:n,text:o,choices:i,answer:r,notes:l}){let c=u=>a`<li>${u}${u===r?" (right)":""}</li>`;return a`
    <details class="step">
      <summary><span class="muted figure">${t}</span><span>${s}</span><span class="tag">${e}</span></summary>
      <div class="stack">
        ${n?a`<p class="muted">${n}</p>`:h}
        ${o||i.length?a`<div class="shown stack">${fe(o)}<ul>${i.map(c)}</ul></div>`:h}
        ${fe(l)}
      </div>
    </details>`}function si(t){return t.views.lesson.lesson&&t.views.notes.outline?ei(t):fa(t)}var ya={question:"Ring the bell now?",detail:"Trading stops at every table, and the hand is paid out as it stands.",yes:"Ring the bell"},wa={question:"Void this hand?",detail:"Its trades are called off, no money moves, and it is left out of the results.",yes:"Void the hand"},$a={question:"End the class?",detail:"It takes no more hands after that. Its debrief and downloads stay.",yes:"End the class"};function Ne(t){let{phase:e,hand:s,code:n,finished_hands:o,rehearsal:i}=t.views.class,r=(f,d,p,m)=>({label:f,key:d,run:()=>t.send(p,{done:m})}),l=(f,d,p,m)=>{let v=()=>t.views.class.hand?.number===s?.number&&Ne(t).some(y=>y.label===f),_=()=>v()?m:va(t.views.class,p);return{label:f,key:d,run:()=>$(t,_,()=>t.send({type:p,hand:s?.number}))}},c=o.length?[{label:"Debrief",key:"d",run:()=>location.assign(`/debrief/${n}`)}]:[];if(e==="ended"){let f=i?r("Start the real class","n",{type:"leave_rehearsal"}):r("Start a new class","n",{type:"new_class"});return[...c,f]}if(nt(t))return Jo(t);if(e==="lobby"||e==="results")return[r(s?"Next hand":"Deal"," ",{type:"deal"}),r("Practice hand","x",{type:"deal",practice:!0}),...c,l("End class","e","end_class",$a)];let u=[r("Add 30 seconds","t",{type:"add_time",seconds:30},"Added 30 seconds."),l("Ring the bell","r","bell",ya)];return[s?.paused?r("Resume"," ",{type:"resume"}):r("Pause"," ",{type:"pause"}),...u.map(f=>({...f,disabled:e!=="playing"})),l("Void","v","void",wa)]}function va({phase:t,hand:e},s){return t==="ended"?"The class has ended.":t==="countdown"||t==="playing"?"Another hand has begun.":s==="end_class"?"The class has moved on.":e?.void?"The hand has been called off already.":`The hand has reached its bell.${s==="void"?" To take it back, strike it under Results in the console.":""}`}function Zt(t,e){let{code:s,phase:n}=t.views.class,o=({label:l,run:c,disabled:u},f="")=>a`<button class=${f} ?disabled=${u||!t.link.online} @click=${c}>${l}</button>`,i=n==="lobby"&&!G(t.views).length,r=i?a`<a class="button primary next" href="/projector/${s}" target=${Te}>Show the QR code</a>`:o(e[0],"primary next");return a`${r}<div class="row others">${k(e.slice(i?0:1),({key:l})=>l,l=>o(l))}</div>`}function ni(t){let e=nt(t);if(!e)return null;let s=a`<a href="#lessons">Step ${e.step+1} of ${e.steps}</a> · ${e.label}`;return a`
    <section class="card now" aria-label="Now">
      <div><h2>${e.title}</h2><p class="muted">${s}${ka(t,e)} · ${_a(t)}</p></div>
      ${Zt(t,Ne(t))}
    </section>`}function _a(t){let e=t.views.notes.late_minutes,s=e?`${w(Math.abs(e),"minute")} ${e>0?"behind":"ahead"}`:"On time";return a`<span class="tag ${e>0?"behind":""}">${s}</span>`}function ka(t,e){let s=G(t.views),n=ot(t);if(e.asks)return` \xB7 ${T(e.answered)} answered`;if(e.kind==="join")return` \xB7 ${T(s.length)} here`;if(!n)return" \xB7 working out the slides\u2026";if(n.length)return` \xB7 slide ${e.slide+1} of ${n.length}`;if(!e.hands)return"";let o=s.filter(i=>i.ready).length;return` \xB7 ${e.hands_played} of ${w(e.hands,"hand")} played \xB7 ${T(o)} of ${T(s.length)} ready`}function oi(t){let e={" ":" ",PageDown:" ",PageUp:"b"};addEventListener("keydown",s=>{if(location.hash!=="#lessons"||mn(s)||t.dialog||!t.views.class)return;let n=nt(t)&&Ne(t).find(({key:o})=>o===e[s.key]);n&&(s.preventDefault(),n.run())})}function ii(t){return t.map(e=>a`<p>${Gt(e)}</p>`)}function ri(t){return[a`<section class="card stack" aria-label="The game">${ii([...t.summary,...t.twists])}</section>`,a`<section class="card stack"><h2>How to trade</h2>${ii(t.how_to_play)}</section>`]}var es="/console/rules";function ts(){return q(es)}function ai(t){return jt(`${es}/preview`,"application/json",JSON.stringify(t))}function ci(t,e){return Ee(`${es}/upload`,t,e)}function li(t){return`${es}/download?${new URLSearchParams(t)}`}var Aa=250,hi="rules-draft";function J(t){return Array.isArray(t)?t.join(", "):String(t??"none")}function Ys(t,e){return Object.keys(t).every(s=>J(t[s])===J(e[s]))}var Ce=class{constructor(e,s){this.app=e,this.catalogue=s,this.source=this.inForce(),this.lastInForce=O(e.views).rules,this.edited=!1,this.typed={},this.students="",this.showsAll=!1,this.preview=null,this.problems=[],this.failure="",this.previewed="",this.checked="",this.timer=0;let n=lt(hi);this.load(n?.source??this.source,n?.edits)}get fields(){return this.catalogue.games.find(({game:e})=>e===this.source.game)?.fields??[]}get isBroken(){return this.fields.some(({key:e})=>this.problemWith(e))}get isInForce(){return this.holds(O(this.app.views).rules)}get isSideB(){let{split:e}=O(this.app.views);return!!(e&&this.preview&&this.holds({...e,name:this.preview.rules.name}))}followTheClass(){let[e,s]=[this.lastInForce,O(this.app.views).rules];e.name===s.name&&Ys(e.options,s.options)||(this.lastInForce=s,this.holds(e)&&this.load(this.inForce()))}inForce(){let{game:e,name:s,options:n}=O(this.app.views).rules;return[...this.catalogue.saved,...this.catalogue.presets].find(r=>r.name===s&&Ys(n,r))??{...n,game:e,name:s,description:""}}load(e,s){this.source=e,this.edited=!!s,this.typed=Object.fromEntries(this.fields.map(({key:n})=>[n,s?.[n]??J(e[n])])),this.showsAll=this.fields.some(n=>!n.common&&this.differs(n)),this.problems=[],this.check()}differs({key:e,standard:s}){return this.typed[e]!==J(s)}edit(e,s){e==="students"?this.students=s:[this.typed[e],this.edited]=[s,!0],this.app.draw()}keepForReload(){let e=this.checked===JSON.stringify(this.request())&&this.isInForce;se(hi,e?null:{source:this.source,edits:this.edited?this.typed:null})}keepFresh(){this.previewed!==this.fingerprint()&&(this.previewed=this.fingerprint(),clearTimeout(this.timer),this.timer=setTimeout(()=>this.check(),Aa))}async check(){clearTimeout(this.timer);let e=this.fingerprint();this.previewed=e;try{let{preview:s,problems:n}=await ai(this.request());return e!==this.fingerprint()?this.check():(this.preview=s??this.preview,this.problems=n,this.checked=JSON.stringify(this.request()),this.failure="",this.showsAll||=this.fields.some(({key:o,common:i})=>!i&&this.problemWith(o)),s)}catch(s){return this.failure=s.message,null}finally{this.app.draw()}}problemWith(e){return this.problems.filter(({option:n})=>n===e).map(({message:n})=>n).join(" ")}async refreshCatalogue(){try{this.catalogue=await ts()}catch(e){this.failure=e.message}this.app.draw()}holds({name:e,options:s}){let n=this.isBroken?null:this.preview?.rules;return n?.name===e&&Ys(n.options,s)}request(){let{game:e,name:s,description:n}=this.source;return{values:{game:e,...this.typed,...this.edited?{}:{name:s,description:n}},students:this.students}}fingerprint(){let e=this.app.views.people.next_tables.map(({students:s})=>s.length);return JSON.stringify([this.request(),e,O(this.app.views).rules.options])}};async function me(t,e){let s=await t.check();if(s)return e(t,s);t.app.say(t.failure||"Mend the marked options first.","refused");let n=t.fields.find(({key:o})=>t.problemWith(o));requestAnimationFrame(()=>document.getElementById(`rule-${n?.key}`)?.focus())}function zs({app:t},{rules:{name:e,options:s}}){let n=O(t.views).split?"The split has ended. ":"";return ss(t,{name:e,options:s},null,`${n}The next hand is ${e}.`)}function ss(t,e,s,n){let o=({name:r,options:l})=>({name:r,rules:l}),i={type:"choose_rules",...o(e),split:s&&o(s),after_bell:!0};return t.send(i,{done:n})}function ui(t,{rules:{name:e,options:s},description:n}){let o=Object.entries({...s,name:e,description:n}).map(([r,l])=>[r,J(l)]),i=li(Object.fromEntries(o));Object.assign(document.createElement("a"),{href:i,download:""}).click()}async function di(t,e){let{app:s}=t;try{t.load(await ci(e,t.catalogue.max_upload_bytes)),s.say(`${e.name} is in the form.`,"done")}catch(n){Jt(s,n)}}function fi(t,{rules:e}){let{app:s,source:n,catalogue:o}=t,i=o.presets.some(({name:c})=>c===n.name)?null:n;async function r(c,u=!1){let f=await s.send({type:"save_rules",rules:e.options,...c,replace:u},{done:"Saved."});if(f.code==="name_taken"){let d={question:"Replace them?",detail:f.message??"",yes:"Replace"};$(s,d,()=>r(c,!0))}else f.ok&&(s.show(null),await t.refreshCatalogue(),t.load(t.catalogue.saved.find(({name:d})=>d===f.name)??n))}let l=()=>a`
    <form class="stack" @submit=${de(r)}>
      <label class="field">
        <b>Name</b><input name="name" required data-focus autocomplete="off" value=${i?.name??""}>
      </label>
      <label class="field">
        <b>A note for yourself</b><input name="description" autocomplete="off" value=${i?.description??""}>
      </label>
      <p class="problem" role="alert">${s.problem||h}</p>
      <button class="primary">Save</button>
    </form>`;s.show(()=>S(s,"Save these rules",l()))}function pi(t){let{name:e}=t.source;$(t.app,{question:`Delete ${e}?`,detail:"The rules in force and the hands already played stay as they are.",yes:"Delete"},async()=>{await t.app.send({type:"delete_rules",name:e},{done:"Deleted."}),await t.refreshCatalogue()})}function gi(t){let e=r=>bi(r)?0:r.control==="switch"?2:1,s=({key:r,needs:l})=>t.problemWith(r)||Object.keys(l).every(c=>t.typed[c]===J(l[c])),n=t.fields.filter(s).sort((r,l)=>e(r)-e(l)),o=r=>a`
    <div class="rule-fields">
      ${k(n.filter(l=>l.common===r),({key:l})=>`${t.source.game} ${l}`,l=>xa(t,l))}
    </div>`,i=r=>{t.showsAll=r.target.open,t.app.draw()};return a`
    <section class="card stack rule-options" aria-labelledby="rule-options">
      <h2 id="rule-options">Options</h2>
      ${o(!0)}
      <details .open=${t.showsAll} @toggle=${i}>
        <summary>More options</summary>
        ${o(!1)}
      </details>
    </section>`}function Xs(t,e){return a`<p class="problem" id="rule-${e}-problem" aria-live="polite">${t.problemWith(e)||h}</p>`}function xa(t,e){let{key:s,label:n,help:o,standard:i}=e,r=Ta[e.control](t,e),l=typeof i=="boolean"?i?"on":"off":J(i);return a`
    <div class="field ${bi(e)?"wide":""}">
      ${e.control==="switch"?a`<label class="check">${r}<b>${n}</b></label>`:a`<label for="rule-${s}"><b>${n}</b></label>${r}`}
      ${Xs(t,s)}
      <p class="muted" id="rule-${s}-help">
        ${o} ${t.differs(e)?a`<span class="tag">Standard: ${yi(l)}</span>`:h}
      </p>
    </div>`}var Ta={switch:Sa,menu:Ea,number:mi,text:mi};function Sa(t,{key:e}){return a`
    <input
      type="checkbox" id="rule-${e}" .checked=${t.typed[e]==="true"}
      aria-describedby=${Qs(e)} aria-invalid=${!!t.problemWith(e)}
      @change=${s=>t.edit(e,String(x(s).checked))}
    >`}function Ea(t,{key:e,words:s}){return a`
    <select
      id="rule-${e}" aria-describedby=${Qs(e)} aria-invalid=${!!t.problemWith(e)}
      @change=${n=>t.edit(e,x(n).value)}
    >
      ${s.map(n=>a`<option value=${n} .selected=${n===t.typed[e]}>${yi(n)}</option>`)}
    </select>`}function mi(t,{key:e,words:s,control:n}){return a`
    <input
      id="rule-${e}" .value=${t.typed[e]} list=${s.length?`rule-${e}-words`:h}
      inputmode=${n==="number"?"numeric":"text"} autocomplete="off" autocapitalize="off" spellcheck="false"
      aria-describedby=${Qs(e)} aria-invalid=${!!t.problemWith(e)}
      @input=${o=>t.edit(e,x(o).value)}
    >
    <datalist id="rule-${e}-words">${s.map(o=>a`<option value=${o}></option>`)}</datalist>`}var bi=t=>Array.isArray(t.standard),Qs=t=>`rule-${t}-problem rule-${t}-help`,yi=t=>t.replace(/_/g," ");function wi(t){let{app:e}=t;if(e.views.people.one_pit||e.views.class.phase==="ended")return h;let{rules:s,split:n}=O(e.views),o=()=>me(t,(f,d)=>ss(e,s,d.rules,"The room is split from the next hand on.")),i=()=>ss(e,s,null,`The split has ended. Every table plays ${s.name}.`),r=t.isInForce?"Change an option or pick another preset first.":t.preview?.cannot_split,l=!t.isBroken&&!r;return a`
    <section class="card stack">
      <h2>${n?"The room is split":"Run an experiment"}</h2>
      ${n?a`
    ${Ws({rules:s,split:n})}
    <p class="muted">Tables get one at random, and the other in the hand after. Play an even number of hands.</p>
    ${Kt(e)}
    ${l&&!t.isSideB?a`<button @click=${o}>Make the form's rules side B</button>`:h}
    <button @click=${i}>End the split, and keep side A</button>`:a`
    <p class="muted">
      Half the tables keep ${s.name}, and half play the rules in this form. The debrief compares the two.
    </p>
    <button ?disabled=${!l} @click=${o}>Split the room</button>
    ${r?a`<p class="muted">${r}</p>`:h} ${Kt(e)}`}
    </section>`}var C=null;function $i(t){return C||_i(t),Na(t)}function vi(t){let{phase:e,split:s}=t.views.class,n=C;return!(location.hash==="#rules"&&(e==="lobby"||e==="results")&&!s)||!(n instanceof Ce)||!n.preview||n.isInForce?[]:[{label:"Use these rules",key:"",run:()=>me(n,zs)}]}async function _i(t){C="opening",C=await ts().then(e=>new Ce(t,e),e=>e),t.draw()}function Na(t){return C instanceof Error?a`<p class="problem" role="alert">${C.message} <button @click=${()=>_i(t)}>Try again</button></p>`:C instanceof Ce?(C.followTheClass(),C.keepFresh(),C.keepForReload(),a`
    <div class="rules-editor">
      ${Ca(C)}
      <div class="rule-preview stack">${Oa(C)}${wi(C)}${Ba(C)}</div>
      ${gi(C)}
    </div>`):a`<p class="muted">Loading the rules…</p>`}function Ca(t){let{games:e,presets:s,saved:n}=t.catalogue,o=[...s,...n],i=t.edited?null:o.find(c=>JSON.stringify(c)===JSON.stringify(t.source)),r=c=>t.load(o.find(({name:u})=>u===x(c).value)??t.source),l=(c,u)=>a`
    <optgroup label=${c}>
      ${k(u,({name:f})=>f,f=>a`<option value=${f.name} .selected=${K(f===i)}>${f.name}</option>`)}
    </optgroup>`;return a`
    <section class="card stack rule-source" aria-label="Presets and saved rules">
      <div class="field">
        <label for="rule-source"><b>Start from</b></label>
        <select id="rule-source" @change=${r}>
          <option disabled ?hidden=${!!i} .selected=${K(!i)}>
            ${i?h:t.source.name}${t.edited?", changed":""}
          </option>
          ${n.length?l("Saved by you",n):h}
          ${e.map(({game:c,title:u})=>l(u,s.filter(f=>f.game===c)))}
        </select>
        <p class="muted">${t.source.description}</p>
      </div>
      <div class="row">
        <button @click=${()=>me(t,fi)}>Save…</button>
        <button @click=${()=>me(t,ui)}>Download</button>
        ${Se("Upload\u2026",c=>di(t,c))}
        ${i&&n.includes(i)?a`<button class="quiet" @click=${()=>pi(t)}>Delete…</button>`:h}
      </div>
    </section>`}function Oa(t){let{preview:e,isBroken:s}=t,{views:n}=t.app,o=n.class.phase==="ended"||n.class.phase==="countdown",{split:i}=O(n);return a`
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
          @input=${r=>t.edit("students",x(r).value)}
        >
      </label>
      ${Xs(t,"students")}
      <p class="problem" role="alert">${t.failure||h}</p>
      <button class=${i?"":"primary"} ?disabled=${o} @click=${()=>me(t,zs)}>
        ${i?"End the split, and use these":"Use for the next hand"}
      </button>
      <p class="muted">${Ra(t)}</p>
    </section>`}function Ra(t){let{rules:e,split:s}=O(t.app.views);return t.app.views.class.phase==="ended"?"The class has ended, and takes no more hands.":s&&(t.isInForce||t.isSideB)?a`<span class="tag">Side ${t.isInForce?"A":"B"}</span> Half the tables play these in the next hand.`:t.isInForce?a`<span class="tag">In force</span> The next hand uses these rules.`:a`
    <span class="tag waiting">Not used yet</span> The next hand is still
    <button class="quiet inline" @click=${()=>t.load(t.inForce())}>${e.name}</button>
    ${s?`against ${s.name}`:h}`}function Ba({preview:t}){return t?a`
    <div class="stack rule-reading">
      <h2>What students read: ${t.rules.name}</h2>
      ${ri(t.rules)}
    </div>`:h}function ki(t){let{phase:e}=t.views.class,[s,n]=Pa(t);return a`
    <section class="card now" aria-label="Now">
      <div>
        <h2>${s}</h2>
        <p class="muted">${n}</p>
      </div>
      <p class="clock">${e==="countdown"||e==="playing"?Ps(ko(t)):h}</p>
      ${Zt(t,[...vi(t),...Ne(t)])}
    </section>`}function Pa(t){let{people:e,class:s}=t.views,{phase:n,hand:o}=s;if(n==="ended")return["The class has ended",a`Its downloads are under <a href="#results">Results</a>.`];if(o?.paused)return[`${Qe(o)} is paused`,o.paused.message];if(o&&n==="countdown")return[`Dealing ${Qe(o).toLowerCase()}`,"Phones are waking up."];if(o&&n==="playing"){let m=ue(t.views),v=m.filter(E=>E.state==="playing").length,_=`${v===m.length?"":`${v} of `}${w(m.length,"table")}`,y=s.after_bell?` \xB7 next: ${Zs(s.after_bell)}`:"";return[`${Qe(o)} is being played`,`${Zs(o)} \xB7 ${_} trading${y}`]}let i=G(t.views),r=i.filter(m=>m.ready).length,[l,c]=[e.usual_seconds,e.longest_seconds].map(m=>Ps(m*1e3)),u=l===c?`${l} a hand`:`usually ${l} a hand, ${c} at most`,f=i.length?`${T(r)} of ${T(i.length)} ready`:"Waiting for students",d=o?.struck?"was struck":o?.void?"was voided":"is over";return[`${o?`${Qe(o)} ${d} \xB7 `:""}${f}`,a`Next: <a href="#rules">${Zs(s)}</a> · ${u}`]}function Zs({rules:t,split:e}){return e?`${t.name} against ${e.name}`:t.name}var Ai="/console/roster",Ia=4e3,xi=(t="")=>({code:t,report:null,showsNames:!1,search:"",upload:null,reading:null,uploadProblem:"",problem:""}),b=xi(),en=0,tn=0;addEventListener("hashchange",()=>Ti(""));function Ti(t){Object.assign(b,xi(t)),en+=1,clearTimeout(tn)}function Si(t){b.code!==t.views.class.code&&(Ti(t.views.class.code),Oe(t))}async function Oe(t){let e=++en;clearTimeout(tn);let s=await q(Ai+(b.showsNames?"?names":"")).catch(n=>n);e===en&&(b.problem=s instanceof Error?s.message:"",s.code===b.code&&(b.report=s),Ei(t),t.draw())}function Ei(t){tn=setTimeout(()=>(document.hidden||t.views.class.clock_rate?Ei:Oe)(t),Ia)}function ns(t,e){Object.assign(b,{showsNames:e,search:""}),!e&&b.report&&(b.report.names=null),t.draw(),Oe(t)}async function M(t,e,s){let{ok:n}=await t.send(e,{done:s});return b.code&&await Oe(t),n}async function Re(t,e,s){let n={file:e};Object.assign(b,{upload:s?b.upload:null,uploadProblem:"",reading:n}),t.draw();let o=b.report?.max_upload_bytes??e.size,i=await Ee(`${Ai}/upload`,e,o,s).catch(l=>l);if(b.reading!==n)return;let r=i instanceof Error;Object.assign(b,{reading:null,uploadProblem:r?i.message:"",upload:r?null:{...i,file:e}}),t.draw()}function Be({id:t,email:e,login:s}){return[t,e||s].filter(Boolean).join(" \xB7 ")}var La={canvas:"Canvas",moodle:"Moodle"};function Ni(t,e){let s=async o=>{e.rule.zero_for_absent&&await Oe(t);let i=b.report?.warning;if(!i)return o();$(t,{question:"Some players are not resolved",detail:i,yes:"Download anyway",careful:!0},o)},n=Object.entries(La).map(([o,i])=>{let{written:r,unwritten:l,match_by:c}=e.gradebooks[o],u=`File for ${i}`,f=`${w(r,"student")}${r&&c?`. Map them by \u201C${c}\u201D.`:""}`;return a`
      ${r?Wt(t,`/console/classes/${e.code}/export.${o}`,u,f,s):a`<button class="button download" disabled>${u} <small class="muted">${f}</small></button>`}
      ${l?Da(t,e,o,`${l} not in the ${i} file`):h}`});return a`<section class="card stack" aria-label="Gradebook">
    <h2>Gradebook</h2>
    ${e.warning?a`<p class="problem">${e.warning}</p>`:h}
    ${n}
  </section>`}function Da(t,{names:e},s,n){let o=e?.unwritten[s].map(({player:i,who:r,score:l,reason:c})=>a`<li><b>${[i,r].filter(Boolean).join(", ")}</b> (score ${l}) <span class="muted">${c}</span></li>`);return a`
    <details class="missing">
      <summary>${n}</summary>
      ${o?a`<ul class="plain-list stack scrolling" tabindex="0">${o}</ul>`:a`<button class="quiet" @click=${()=>ns(t,!0)}>Show who they are</button>`}
    </details>`}var sn=6,Ma=2,Fa=[["name","Name"],["id","Student ID"],["email","E-mail"],["login","Login"],["section","Section"]],qa=["first","last","section"];function Ci(t,e){let{file:s,problem:n,notes:o,students:i}=e,r=()=>{Object.assign(b,{upload:null,reading:null}),t.draw()},l=async()=>{if(!await M(t,{type:"use_roster",upload:e.upload},"The roster is in use."))return;r();let{phase:c,settings:u}=t.views.class;c!=="ended"&&!u.ask_identity&&t.send({type:"configure",ask_identity:!0},{done:"The roster is in use, and phones ask for an ID."})};return a`
    <section class="understood stack" aria-label="What Pit understood" aria-busy=${!!b.reading}>
      <h3>${n?"No students yet":w(i.length,"student")} in ${s.name}</h3>
      <div class="inline-form">${Ua(t,e)} ${Ha(t,e)}</div>
      ${Va(t,e)}
      <p class="problem" role="alert">${n??h}</p>
      ${o.length?a`<ul class="notes" aria-label="Notes">${o.map(c=>a`<li>${c}</li>`)}</ul>`:h}
      ${i.length?ja(i):h}
      <div class="row">
        <button class="primary" ?disabled=${!!(n||b.reading)} @click=${l}>Use this roster</button>
        <button @click=${r}>Cancel</button>
      </div>
    </section>`}var nn=(t,e)=>k(t,([s])=>s,([s,n])=>a`<option value=${s} .selected=${K(s===`${e}`)}>${n}</option>`);function Ua(t,e){return e.sheets.length<2?h:a`
    <label class="field">
      Sheet <select @change=${n=>{e.sheet=Number(x(n).value),Re(t,e.file,{sheet:`${e.sheet}`})}}>${nn(Object.entries(e.sheets),e.sheet)}</select>
    </label>`}function Ha(t,e){let s=o=>{e.header_line=Number(x(o).value),Re(t,e.file,{sheet:`${e.sheet}`,header_line:`${e.header_line}`})},n=Object.entries(e.top_lines).map(([o,i])=>[o,`Line ${o}: ${i}`]);return a`
    <label class="field">
      Headings <select @change=${s}>${nn([["0","It has none"],...n],e.header_line)}</select>
    </label>`}function Va(t,e){let s=(o,i)=>{for(let r of e.columns)r.role===i&&!qa.includes(i)&&(r.role=null);o.role=i||null,Re(t,e.file,{sheet:`${e.sheet}`,header_line:`${e.header_line}`,roles:e.columns.map(r=>r.role).join()})},n=e.columns.map((o,i)=>{let r=o.heading||`Column ${i+1}`;return a`
      <tr class=${o.role?"":"muted"}>
        <th scope="row">
          <bdi>${r}</bdi> ${o.guessed?a`<span class="tag">a guess</span>`:h}
          <small class="muted">${o.samples.join(" \xB7 ")||"Empty"}</small>
        </th>
        <td>
          <select aria-label="Read ${r} as" @change=${l=>s(o,x(l).value)}>
            ${nn([["","Not read"],...e.labels],o.role??"")}
          </select>
        </td>
      </tr>`});return a`
    <div class="scrolling file-columns" role="group" aria-label="Columns">
      <table class="listing">
        <tr><th scope="col">Its ${w(n.length,"column")}</th><th scope="col">Read as</th></tr>
        ${n}
      </table>
    </div>`}function ja(t){let e=Fa.filter(([o])=>t.some(i=>i[o])),s=o=>o.map(i=>a`<tr>${e.map(([r])=>a`<td>${i[r]}</td>`)}</tr>`),n=Math.max(0,t.length-sn-Ma);return a`
    <div class="scrolling" tabindex="0" role="group" aria-label="The first and last students">
      <table class="listing">
        <tr>${e.map(([,o])=>a`<th scope="col">${o}</th>`)}</tr>
        ${s(t.slice(0,sn))}
        ${n?a`<tr><td class="muted" colspan=${e.length}>and ${n} more</td></tr>`:h}
        ${s(t.slice(sn+n))}
      </table>
    </div>`}var Wa={question:"Stop using this roster?",detail:"What students typed is kept, and matches any roster that you upload later.",yes:"Stop using it"};function Oi(t,e){let s=t.views.class.settings.ask_identity,n=l=>t.send({type:"configure",ask_identity:l},ee),o=()=>M(t,{type:"use_roster",upload:null},"The class has no roster now."),i=Se(e.enrolled?"Upload another":"Upload a roster",l=>Re(t,l),e.enrolled||b.upload?"":"primary"),r=e.enrolled?`${w(e.enrolled,"student")} on the roster.`:"Export your gradebook from Canvas, Moodle, Blackboard or Brightspace, or use a list of your own, as CSV or Excel.";return a`
    <section class="card stack" aria-label="Roster">
      <div class="spread wrapping">
        <h2>Roster</h2>
        <div class="row">
          ${e.enrolled?a`<button class="quiet" @click=${()=>$(t,Wa,o)}>Stop using it</button>`:h}
          ${i}
        </div>
      </div>
      <p class="muted" role="status">${b.reading?`Reading ${b.reading.file.name}\u2026`:r}</p>
      <p class="problem" role="alert">${b.uploadProblem||h}</p>
      ${b.upload?Ci(t,b.upload):h}
      <label class="check">
        <input type="checkbox" ${D(t,s,n)}> Ask students for their ID or e-mail address
      </label>
      ${e.enrolled&&!s?a`<p class="problem">Students are matched by what they type, so tick this box too.</p>`:h}
    </section>`}var Ka=5,Ga=.15;function on({hands:t,actions:e,answers:s}){return!t&&!s?"Has not taken part.":`${w(t,"hand")}, ${w(e,"action")}${s?`, ${w(s,"answer")}`:""}.`}function rn(t,e){let{edition:s,enrolled:n,names:o}=b.report??{},i=n?o?.rows??[]:[],r=Ri(i,e.typed||e.name),l=f=>{r=Ri(i,x(f).value||e.typed||e.name),t.draw()},c=(f,d)=>async()=>await M(t,{...f,student:e.student},d)&&t.show(null),u=f=>a`
    <button class="button download candidate" @click=${c({type:"match_student",row:f,edition:s},"Matched.")}>
      ${i[f].name}
      <small class="muted">${Be(i[f])}${i[f].students.length?" \xB7 has a player already, and both will count":""}</small>
    </button>`;t.show(()=>b.showsNames?S(t,`Who is ${e.name}?`,a`
            <p class="muted typed">${e.typed?`They typed \u201C${e.typed}\u201D.`:"They typed nothing."} ${on(e)}</p>
            <p class="problem" role="alert">${t.problem||h}</p>
            ${i.length?a`<input type="search" data-focus aria-label="Search the roster" placeholder="Search the roster" @input=${l}>`:h}
            ${k(r,f=>f,u)}
            <div class="row">
              <button @click=${c({type:"match_student",row:null,edition:s},`${e.name} gets no grade.`)}>Leave out</button>
              ${e.verdict==="chosen"?a`<button @click=${c({type:"undo_match"},"Undone.")}>Go by what they typed</button>`:h}
            </div>`):h)}function Ri(t,e){let s=Bi(e),n=Array.from(s,(i,r)=>s.slice(r,r+2)),o=t.map(i=>{let r=Bi(`${i.name}|${i.id}|${i.email}|${i.login}`);return n.filter(c=>r.includes(c)).length/(n.length||1)+Number(r.includes(s))+(i.students.length?0:Ga)});return[...t.keys()].sort((i,r)=>o[r]-o[i]).slice(0,Ka)}function Bi(t){return t.normalize("NFKD").replace(/[\s\p{M}]/gu,"").toLowerCase()}var an=500,Pi=["duplicate","unknown","nameless"];function Ii(t,e){let s=(...o)=>o.reduce((i,r)=>i+(e.verdicts[r]??0),0),n=[[s("matched","chosen"),e.enrolled?"matched":"gave an ID"],[s(...Pi),"to resolve"],[s("left_out","banned"),"left out"],[e.absent,"absent"]];return a`
    <section class="card stack" aria-label="Students">
      <div class="spread wrapping">
        <h2>Students</h2>
        <button @click=${()=>ns(t,!b.showsNames)}>${b.showsNames?"Hide":"Show"} names and IDs</button>
      </div>
      <ul class="plain-list counts">
        ${n.map(([o,i])=>a`<li><b>${T(o)}</b> ${i}</li>`)}
      </ul>
      ${e.names?Ja(t,e,e.names):a`<p class="muted">Names stay hidden until you ask, in case this screen is on the projector.</p>`}
    </section>`}function Ja(t,e,{rows:s,players:n}){let o=b.search.toLowerCase().split(/\s+/),i=(...d)=>o.every(p=>d.join(" ").toLowerCase().includes(p)),r=new Map(n.map(d=>[d.student,d])),l=d=>d.students.flatMap(p=>r.get(p)??[]),c=(d,p)=>{let m=p.flatMap(_=>n.filter(y=>y.verdict===_)).filter(({name:_,typed:y})=>i(_,y)),v=k(m,({student:_})=>_,_=>Ya(t,e,_,_.row===null?null:s[_.row]));return m.length?a`<h3>${d}</h3><ul class="plain-list scrolling" aria-label=${d}>${v}</ul>`:h},u=s.filter(d=>i(d.name,d.id,d.email,d.login,d.section,...l(d).map(({name:p})=>p)));return a`
    <input type="search" aria-label="Find a student" placeholder="Find by name, ID or alias" @input=${d=>{b.search=x(d).value,t.draw()}}>
    ${c("To resolve",Pi)} ${c("Left out",["left_out","banned"])}
    <h3>Scores, out of ${e.rule.points}</h3>
    ${u.length?a`
          <div class="scrolling" tabindex="0" role="group" aria-label="Scores">
            <table class="listing">
              <tr>
                <th scope="col">Student</th><th scope="col">Played as</th>
                ${["Hands","Actions","Answers"].map(d=>a`<th scope="col" class="figure wide">${d}</th>`)}
                <th scope="col" class="figure">Score</th>
              </tr>
              ${k(u.slice(0,an),d=>`${d.name} ${Be(d)}`,d=>za(t,e,d,l(d)))}
            </table>
          </div>`:a`<p class="muted">${b.search?"Nobody here fits that.":"Nobody has given an ID yet."}</p>`}
    ${u.length>an?a`<p class="muted">Search to find ${w(u.length-an,"other")}.</p>`:h}`}function Ya(t,{edition:e,enrolled:s},n,o){let{student:i,name:r,typed:l,verdict:c}=n,u=(p,m)=>a`<button @click=${m}>${p}<span class="unseen">: ${r}</span></button>`,f=(p,m)=>()=>M(t,{type:"match_student",student:i,row:p,edition:e},m),d=o?.students.map(p=>t.views.people.students[p]?.name).join(" and ");return a`
    <li class="spread wrapping unplaced">
      <div>
        <p><b>${r}</b>${l?a` typed “${l}”`:h}</p>
        <p class="muted">${on(n)}</p>
        <p class="muted">${o?`${d} already counts as ${o.name||Be(o)}.`:n.why}</p>
      </div>
      <div class="row">
        ${o&&s?u("Same student",f(n.row,"Both count as one student.")):h}
        ${s?u("Match",()=>rn(t,n)):h}
        ${c==="left_out"?u("Undo",()=>M(t,{type:"undo_match",student:i},"Undone.")):c==="banned"?h:u("Leave out",f(null,`${r} gets no grade.`))}
      </div>
    </li>`}function za(t,{rule:e},s,n){let o=n.length>0;return a`
    <tr>
      <th scope="row">${s.name} <small class="muted">${Be(s)}</small></th>
      <td>
        ${k(n,({student:i})=>i,i=>a`<button class="quiet" @click=${()=>rn(t,i)}>${i.name}</button>`)}
        ${o?h:a`<span class="muted">Absent</span>`}
      </td>
      ${[s.hands,s.actions,s.answers].map(i=>a`<td class="figure wide">${o?T(i):""}</td>`)}
      <td class="figure"><b>${o||e.zero_for_absent?s.score:""}</b></td>
    </tr>`}var Xa={hands:["Hands played","with an action of their own"],actions:["Actions","quotes, takes and passes"],answers:["Questions answered","right or wrong"],profit:["Profit","by rank; much of it is luck"]};function Li(t,e){let{rule:s,parts:n}=e,o=r=>D(t,s[r],l=>M(t,{type:"set_grade_rule",[r]:l},"Saved.")),i=([r,[l,c]])=>a`
    <tr>
      <th scope="row">${l} <small class="muted">${c}</small></th>
      <td><input type="number" name="${r}_weight" aria-label="${l}: weight" required min="0" max="100" ${o(`${r}_weight`)}></td>
      <td>
        ${r==="profit"?a`<span class="muted">1st</span>`:a`<input type="number" name="${r}_target" aria-label="${l}: full marks at" min="1" max="10000"
                placeholder=${n[r].target||"all"} ${o(`${r}_target`)}>`}
      </td>
      <td class="figure">${n[r].points}</td>
    </tr>`;return a`
    <section class="card stack rule" aria-label="Score for taking part">
      <h2>Score for taking part</h2>
      <div class="inline-form">
        <label class="field">Gradebook column <input name="item" maxlength="60" ${o("item")}></label>
        <label class="field">Out of <input type="number" name="points" required min="1" max="100" ${o("points")}></label>
      </div>
      <table class="listing">
        <tr>
          <th scope="col">Part</th><th scope="col">Weight</th><th scope="col">Full at</th>
          <th scope="col" class="figure">Points</th>
        </tr>
        ${Object.entries(Xa).map(i)}
      </table>
      <p class="muted">
        An empty “Full at” follows the class. A part that nobody has had a chance at gives its points to the others.
        Practice hands and automatic quotes never count.
      </p>
      <label class="check">
        <input type="checkbox" name="zero_for_absent" ${o("zero_for_absent")}> Give absent students 0, not a blank
      </label>
      ${Qa(e)}
    </section>`}function Qa({bands:t,rule:e}){let s=Math.max(1,...t),n=i=>T(i*e.points/t.length),o=t.map((i,r)=>a`
      <tr>
        <th scope="row">${n(r)} to ${n(r+1)}</th>
        <td><span class="band" style="width: ${80*i/s}%"></span> ${T(i)}</td>
      </tr>`);return a`<table class="bands"><caption>Students by score</caption>${o.reverse()}</table>`}function Di(t){Si(t);let{report:e}=b,s=t.views.class.rehearsal?"This is a rehearsal, so nobody in it gets a grade.":"";return a`
    <p class="problem" role="alert">${b.problem||s||h}</p>
    ${e?a`
          <div class="roster">
            <div class="stack">${Oi(t,e)} ${Ii(t,e)}</div>
            <div class="stack">${Ni(t,e)} ${Li(t,e)}</div>
          </div>`:a`<p class="muted" role="status">Counting who took part…</p>`}`}var Za={question:"Sign out all other browsers?",detail:"This one stays signed in. Links that have not been used yet stop working.",yes:"Sign them out"};function Mi(t){let e=s=>{let n=s.target;s.preventDefault(),$(t,Za,()=>n.submit())};return a`
    <div class="card field">
      <b>Sign-ins</b>
      <span class="muted">A browser stays signed in for a year, even on a lecture hall's computer.</span>
      ${zt(t)}
      <form class="field" method="post" action="/console/sign-out-others" @submit=${e}>
        <button>Sign out other browsers</button>
      </form>
    </div>`}function Fi(t){let{settings:e}=t.views.class,s=o=>t.send({type:"configure",...o},ee),n=(o,i,r,l=h)=>a`
    <fieldset class="card">
      <legend>${i}</legend>
      ${r.map(([c,u])=>a`
          <label class="check">
            <input type="radio" name=${o} ${D(t,e[o]===c,()=>s({[o]:c}))}>
            ${u}
          </label>`)}
      ${l}
    </fieldset>`;return a`
    <div class="settings">
      <label class="card field">
        <b>Class title</b>
        <input maxlength="60" placeholder="Such as FIN 301" ${D(t,e.title,o=>s({title:o}))}>
        <span class="muted">It is shown on the projector and in the report.</span>
      </label>
      ${n("names","Names",[["aliases","Everyone gets an alias, like Amber Fox"],["typed","Students type a name for the class to see"]])}
      ${n("seating","Seating",[["automatic","Pit seats everyone"],["chosen","Students pick a table, or open one"]])}
      ${n("solo_practice","Between hands",[[!1,"Students wait for the deal"],[!0,"Students may practise alone against bots"]])}
      ${n("bot_level","New bots",[["noise","Noise: trade on whims"],["counter","Counter: value the cards they hold"],["reader","Reader: also read the other players"]])}
      ${n("bot_pace","Bots' pace",[["slow","Slow: about 3 seconds a move"],["human","Human: 1 to 3 seconds"],["fast","Fast: about a second"]])}
      ${n("programs","Programs",[[!1,"No programs: any that have joined are removed"],[!0,"Students may bring bots that they have written"]],e.programs?ec(t):h)}
      ${Mi(t)}
      ${tc(t)}
    </div>`}function ec(t){return a`
    <div class="field program-command">
      <span>Give them this to run on their own computers:</span>
      <code>pit bot my_bot.py:MyBot --join ${t.views.join.url}</code>
      <span class="muted">A program is labelled, moves at the bots' pace and gets no grade.</span>
    </div>`}function tc(t){let{open:e,others:s}=t.views.console.folders;return a`
    <div class="card field folders">
      <b>Where your classes are kept</b>
      <code>${e}</code>
      <span class="muted">To back them up, stop Pit and copy this folder.</span>
      ${s.map(n=>a`
          <span>Another copy of Python has left classes in this folder. To see them, start Pit with it as <code>--data</code>.</span>
          <code>${n}</code>`)}
    </div>`}function qi(t,e){let s="",n=!1,o={place:""},i=t.views.class.code,r=async(c,u)=>{(await t.send({...c,student:e},{done:u})).ok&&t.show(null)},l=async()=>{s=(await t.send({type:"issue_code",student:e})).one_time_code??""};t.show(()=>{let c=t.views.people.students[e];if(!c||t.views.class.code!==i)return S(t,"Another class is open now",h);s&&(n||=c.away);let u=a`
      <p class="code">${vo(s)}</p>
      <p class="muted">On the new phone they scan the QR code and tap “I have a rejoin code”. It works once, for whoever types it first.</p>`,f=c.away&&c.table&&!c.bot;return S(t,c.name+Ft(c.bot),a`
        <p class="muted">Bank ${Mt(c.bank_cents)}${c.rank?`, ${$o(c.rank)}`:""}</p>
        <p class="problem" role="alert">${t.problem||h}</p>
        <form class="inline-form" @submit=${de(({name:d})=>r({type:"rename",name:d},"Renamed."))}>
          <label class="field">
            New name
            <input name="name" placeholder="Leave empty for a made-up name" maxlength=${t.views.class.max_name_length} autocomplete="off">
          </label>
          <button>Rename</button>
        </form>
        ${sc(t,c,r,o)}
        ${c.bot?h:a`<button @click=${l}>Get a code for a new phone</button>`}
        ${s?u:h}
        ${n&&!c.away?a`<p role="status"><span class="tag">✓ They are connected again</span></p>`:h}
        ${f?a`<button @click=${()=>r({type:"hand_to_bot"},"A bot has the seat. This hand will not count for them.")}>
                Let a bot finish this hand
              </button>`:h}
        <div class="row">${nc(t,c,r)}</div>`)})}function sc(t,e,s,n){let{next_tables:o,students:i,largest_table:r,one_pit:l}=t.views.people,c=o.filter(y=>!y.students.includes(e.id));if(l||t.views.class.phase==="ended"||c.length===o.length)return h;let u=(y,E)=>({place:JSON.stringify(y),label:E}),f=c.map(({number:y,students:E})=>({number:y,seats:[...E.length<r?[u({table:y},`Join table ${y}`)]:[],...E.map(F=>u({swap_with:F},`Swap with ${i[F].name}`))]})),d=u({table:null},"A new table"),p=[d,...f.flatMap(({seats:y})=>y)].some(({place:y})=>y===n.place),m=({place:y,label:E})=>a`<option value=${y} .selected=${K(y===n.place)}>${E}</option>`,v=y=>{n.place=x(y).value},_=de(({place:y})=>s({type:"move",...JSON.parse(y)},"Moved, from the next deal on."));return a`
    <form class="inline-form" @submit=${_}>
      <label class="field">
        Seat at the next deal
        <select name="place" required @change=${v}>
          <option value="" .selected=${K(!p)}>Choose a seat</option>
          ${k(f,({number:y})=>y,({number:y,seats:E})=>a`<optgroup label="Table ${y}">${k(E,({place:F})=>F,m)}</optgroup>`)}
          ${m(d)}
        </select>
      </label>
      <button>Move</button>
    </form>`}function nc(t,{name:e,status:s,bot:n},o){let i=n&&n!=="program";if(s==="banned")return a`<button @click=${()=>o({type:"remove"},"They may join again.")}>Lift the ban</button>`;let r=(l,c,u)=>a`<button @click=${()=>$(t,{question:`${l} ${e}?`,detail:c,yes:l},()=>o({type:"remove",ban:u},""))}>${l}</button>`;return[s==="in"?r("Remove",i?"It gets no seat at the next deal.":"They stop trading at once, and may join again.",!1):h,i?h:r("Ban",n?"It cannot join again. To keep out a renamed copy too, lock joining or turn programs off.":"Their browser cannot join again. To keep out another browser too, lock joining.",!0)]}var oc=10,ic=["away","idle","not ready"],cn="",ge="";function Ui(t){let{people:e,class:s}=t.views;if(!Object.keys(e.students).length)return ac(t);let n=s.phase==="playing",o=G(t.views).map(u=>ln(u,n));o.includes(ge)||(ge="");let i=u=>`${u.name}
${t.views.console.hidden_names[u.id]??""}`.toLowerCase().includes(cn.trim().toLowerCase())&&(!ge||ln(u,n)===ge),r=cc(t).map(u=>({...u,students:u.students.filter(i)})).filter(u=>u.students.length),l=u=>{cn=x(u).value,t.draw()},c=()=>t.send({type:"reshuffle"},{done:"Reshuffled, from the next deal on."});return a`
    <section class="stack">
      <div class="spread wrapping">
        <div class="row headcount">
          <h2>${w(o.length,"player")}</h2>
          ${ic.map(u=>rc(t,u,o))}
        </div>
        <div class="row class-tools">
          <input type="search" aria-label="Find a student" placeholder="Find a student" .value=${cn} @input=${l}>
          ${e.one_pit?h:a`<button ?disabled=${s.phase==="ended"} @click=${c}>Reshuffle</button>`}
          <button ?disabled=${s.phase==="ended"} @click=${()=>t.send({type:"add_bots"})}>Add a bot</button>
        </div>
      </div>
      <div class="tables">${k(r,({title:u})=>u,u=>lc(t,u))}</div>
      ${r.length?h:a`<p class="muted">Nobody has a name like that.</p>`}
    </section>`}function rc(t,e,s){let n=s.filter(i=>i===e).length;return n?a`<button class="filter" aria-pressed=${ge===e} @click=${()=>{ge=ge===e?"":e,t.draw()}}>${T(n)} ${e}</button>`:h}function ac(t){return a`
    <section class="card stack empty">
      <h2>Nobody has joined yet</h2>
      <p>Students scan the QR code, and are seated as they come.</p>
      <p>Then deal hand by hand, or let a <a href="#lessons">lesson plan</a> lead you through the class.</p>
      <h3>First time?</h3>
      <p>Bots can stand in for a class. Join them on your own phone, or just watch.</p>
      <div class="row">${Ht(t)}</div>
    </section>`}function cc(t){let{people:e,class:s}=t.views,n=Object.values(e.students),o=s.phase==="playing",i=o?ue(t.views).map(({number:c,players:u,state:f,side:d,matched:p},m,v)=>{let _=n.filter(F=>F.table===c),y=!p&&v.some(F=>F.matched),E=f!=="playing"?f:y?"unmatched":"";return{title:`Table ${c}`,side:d,note:E,students:_,bots:u.length-_.length}}):e.next_tables.map(({number:c,students:u,bots:f})=>({title:`Table ${c}`,side:e.next_sides[c],students:u.map(d=>e.students[d]),bots:f})),r=new Set(i.flatMap(c=>c.students)),l=n.filter(c=>!r.has(c));return[...i,{title:o?"Not in this hand":"Away, so not seated",students:l.filter(c=>c.status==="in")},{title:"Out of the class",students:l.filter(c=>c.status!=="in")}]}function lc(t,{title:e,side:s,note:n,students:o,bots:i}){let r=t.views.class.phase==="playing";return a`
    <section class="card group ${o.length>oc?"crowd":""}">
      <div class="spread"><h3>${e} ${s?a`<span class="tag">Side ${s}</span>`:h}</h3><span class="muted">${n}</span></div>
      ${k(o,({id:l})=>l,l=>{let c=ln(l,r);return a`
          <button class="student" @click=${()=>qi(t,l.id)}>
            <bdi>${l.name}</bdi>
            ${l.bot==="program"?a`<span class="tag">program</span>`:h}
            <span class="state ${c.replace(" ","-")}">${c}</span>
          </button>`})}
      ${i?a`<p class="muted">and ${w(i,"bot")} to fill the table</p>`:h}
      ${hc(t,o)}
    </section>`}function hc(t,e){let s=t.views.console.hidden_names,n=e.filter(({id:o})=>s[o]).map(({id:o,name:i})=>a`<p>${i} was <b><bdi>${s[o]}</bdi></b></p>`);return n.length?a`<details><summary>Who they were</summary>${n}</details>`:h}function ln({status:t,bot:e,away:s,idle:n,ready:o},i){return t!=="in"?t:e&&e!=="program"?"bot":s?"away":i?n?"idle":"":o?"ready":"not ready"}var hn={class:{label:"Class",draw:t=>a`<div class="columns">${Ui(t)}${jo(t)}</div>`},lessons:{label:"Lessons",draw:si},rules:{label:"Rules",draw:$i},results:{label:"Results",draw:qo},roster:{label:"Roster",draw:Di},settings:{label:"Settings",draw:Fi},past:{label:"All classes",draw:Ho}},Hi=new Dt("console",uc);oi(Hi);addEventListener("hashchange",()=>Hi.draw());function uc(t){let e=t.views.class;Lo(e.code);let s=Object.keys(hn).find(o=>location.hash===`#${o}`)??"class",n=t.dialog?null:t.notice;return a`
    <header class="bar">
      <h1>Pit <span>${e.settings.title||"console"} · ${e.code}</span></h1>
      <a class="button" href="/projector/${e.code}" target=${Te}>${xe?"Back to":"Open"} the projector</a>
    </header>
    <main class="stack">
      ${Uo(t)}
      ${ni(t)??ki(t)} ${Ro(t)} ${Po(t)}
      ${s==="class"||s==="lessons"?Vo(t):h}
      <nav class="tabs" aria-label="Sections">
        ${Object.entries(hn).map(([o,{label:i}])=>a`<a href="#${o}" aria-current=${o===s?"page":"false"}>${i}</a>`)}
      </nav>
      ${hn[s].draw(t)}
    </main>
    <p class="toast ${n?.kind??""}" role="status">${n?.text??h}</p>`}
