var Ui=Object.defineProperty;var ji=(t,e)=>{for(var s in e)Ui(t,s,{get:e[s],enumerable:!0})};var _t=class{constructor(e){this.closeSheet=e,this.sheets=0,this.closedAt=-1e3,this.entry=vt(),addEventListener("popstate",()=>this.moved())}follow(e){e<this.sheets&&(this.closedAt=performance.now()),e>this.sheets&&this.addEntriesUpTo(e+1),this.sheets=e}addEntriesUpTo(e){history.scrollRestoration="manual";let s=vt().depth??0;history.replaceState({depth:s},"");for(let n=s+1;n<=e;n++)history.pushState({depth:n},"");this.entry=vt()}moved(){let[e,s]=[this.entry,vt()];this.entry=s;let n=s.address===e.address&&s.depth!==void 0&&s.depth<(e.depth??0);this.sheets?(this.closeSheet(),this.follow(this.sheets-1)):n&&performance.now()-this.closedAt>1e3&&history.back()}};function vt(){return{address:location.href,depth:history.state?.depth}}var Ns=new Map;function he(t,e){let s=JSON.stringify(e??null);try{sessionStorage.setItem(t,s),Ns.delete(t)}catch{Ns.set(t,s)}}function kt(t){try{return JSON.parse(Ns.get(t)??sessionStorage.getItem(t)??"null")}catch{return null}}var Vi=350,xt=24,ze="pit-last-press",Is="button, a[href], summary, label, input, select, textarea",Tt="textarea, select, input:not([type=checkbox], [type=radio], [type=file])",At=null,Ps=!1,Rs=null,Wi=new Map;addEventListener("mousedown",Gi,{capture:!0});addEventListener("click",Ki,{capture:!0});addEventListener("keydown",Ji,{capture:!0});function Gi(t){if(t.button!==0)return;let[e,s]=[Qe(t),Qn(t)],{x:n,y:o}=Bs(t.clientX,t.clientY),r=s?.area;Ps=!!(r&&r.left<=n&&n<=r.right&&r.top<=o&&o<=r.bottom),Ps?(he(ze,{at:Se(t),area:r}),t.stopImmediatePropagation(),e!==At?.target&&t.preventDefault()):(At=t,he(ze,e.closest(`${Tt}, [data-repeats]`)?null:{at:Se(t),area:zi(t)}))}function Ki(t){let e=Qe(t).closest(Is);Ps&&t.detail||e&&Yn(e,t)?(t.preventDefault(),t.stopImmediatePropagation()):e&&!e.matches(`${Tt}, [data-repeats]`)&&zn(e,t)}function Ji(t){let{key:e,isTrusted:s}=t,n=Qe(t);Yi(t)?he(ze,null):t.repeat||Yn(e,t)||s&&Qn(t)?.key===e?(t.stopImmediatePropagation(),(At?.defaultPrevented||Jn(e)&&n.closest(Is))&&t.preventDefault()):(At=t,s&&he(ze,{at:Se(t),key:e}),n.matches(Tt)||zn(e,t))}function Yi(t){let{key:e,ctrlKey:s,metaKey:n,altKey:o}=t,r=Qe(t);return e==="Tab"||s||n||o?!0:r.matches(Tt)?e!=="Escape"&&(e!=="Enter"||r.matches("textarea")):Jn(e)?r.matches("[data-repeats]"):Array.from(document.querySelectorAll("[data-repeats]")).some(i=>i.getAttribute("aria-keyshortcuts")?.split(" ").includes(e))}function Jn(t){return t==="Enter"||t===" "}function Yn(t,e){return Se(e)<(Wi.get(t)??0)}function zn(t,e){Rs={source:t,at:Se(e)},setTimeout(()=>{Rs?.source===t&&(Rs=null)})}function zi(t){let e=Qe(t).closest(Is)?.getBoundingClientRect(),{clientX:s,clientY:n}=t,o=Bs(Math.min(s-xt,e?.left??s),Math.min(n-xt,e?.top??n)),r=Bs(Math.max(s+xt,e?.right??s),Math.max(n+xt,e?.bottom??n));return{left:o.x,top:o.y,right:r.x,bottom:r.y}}function Bs(t,e){let s=frameElement?.getBoundingClientRect();return{x:t+(s?.left??0),y:e+(s?.top??0)}}function Qe({target:t}){return t instanceof Element?t:document.documentElement}function Se(t){return Date.now()-performance.now()+t.timeStamp}function Qn(t){let e=kt(ze);return e&&Math.abs(Se(t)-e.at)<Vi?e:null}var St;var Ls=!1;addEventListener("mousedown",()=>{Ls=!0});addEventListener("keydown",({key:t})=>{t==="Tab"&&(Ls=!1,document.documentElement.classList.add("by-keyboard"))});function Xn({key:t,target:e}){return t!==" "||!(e instanceof Element)?!1:e.matches("button, summary, [type=checkbox], [type=radio]")?!Ls:e.matches("input, select, textarea")}function Zn(t,e){let s=document.activeElement,n=!e&&St!==void 0,o=eo(n?St:s);St=e?St??s:void 0,t(),!(s===document.body&&!n)&&queueMicrotask(()=>{for(let r of[...o,document.querySelector("main")]){if(!document.activeElement?.matches("body, :disabled"))return;r?.focus({preventScroll:!0})}})}function eo(t){return t instanceof HTMLElement?[t,...eo(t.parentElement)]:[]}var W=Object.create(null);W.open="0";W.close="1";W.ping="2";W.pong="3";W.message="4";W.upgrade="5";W.noop="6";var Xe=Object.create(null);Object.keys(W).forEach(t=>{Xe[W[t]]=t});var Ze={type:"error",data:"parser error"};var no=typeof Blob=="function"||typeof Blob<"u"&&Object.prototype.toString.call(Blob)==="[object BlobConstructor]",oo=typeof ArrayBuffer=="function",ro=t=>typeof ArrayBuffer.isView=="function"?ArrayBuffer.isView(t):t&&t.buffer instanceof ArrayBuffer,et=({type:t,data:e},s,n)=>no&&e instanceof Blob?s?n(e):to(e,n):oo&&(e instanceof ArrayBuffer||ro(e))?s?n(e):to(new Blob([e]),n):n(W[t]+(e||"")),to=(t,e)=>{let s=new FileReader;return s.onload=function(){let n=s.result.split(",")[1];e("b"+(n||""))},s.readAsDataURL(t)};function so(t){return t instanceof Uint8Array?t:t instanceof ArrayBuffer?new Uint8Array(t):new Uint8Array(t.buffer,t.byteOffset,t.byteLength)}var Ds;function io(t,e){if(no&&t.data instanceof Blob)return t.data.arrayBuffer().then(so).then(e);if(oo&&(t.data instanceof ArrayBuffer||ro(t.data)))return e(so(t.data));et(t,!1,s=>{Ds||(Ds=new TextEncoder),e(Ds.encode(s))})}var ao="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",tt=typeof Uint8Array>"u"?[]:new Uint8Array(256);for(let t=0;t<ao.length;t++)tt[ao.charCodeAt(t)]=t;var co=t=>{let e=t.length*.75,s=t.length,n,o=0,r,i,l,c;t[t.length-1]==="="&&(e--,t[t.length-2]==="="&&e--);let d=new ArrayBuffer(e),h=new Uint8Array(d);for(n=0;n<s;n+=4)r=tt[t.charCodeAt(n)],i=tt[t.charCodeAt(n+1)],l=tt[t.charCodeAt(n+2)],c=tt[t.charCodeAt(n+3)],h[o++]=r<<2|i>>4,h[o++]=(i&15)<<4|l>>2,h[o++]=(l&3)<<6|c&63;return d};var Qi=typeof ArrayBuffer=="function",st=(t,e)=>{if(typeof t!="string")return{type:"message",data:lo(t,e)};let s=t.charAt(0);return s==="b"?{type:"message",data:Xi(t.substring(1),e)}:Xe[s]?t.length>1?{type:Xe[s],data:t.substring(1)}:{type:Xe[s]}:Ze},Xi=(t,e)=>{if(Qi){let s=co(t);return lo(s,e)}else return{base64:!0,data:t}},lo=(t,e)=>e==="blob"?t instanceof Blob?t:new Blob([t]):t instanceof ArrayBuffer?t:t.buffer;var uo="",ho=(t,e)=>{let s=t.length,n=new Array(s),o=0;t.forEach((r,i)=>{et(r,!1,l=>{n[i]=l,++o===s&&e(n.join(uo))})})},fo=(t,e)=>{let s=t.split(uo),n=[];for(let o=0;o<s.length;o++){let r=st(s[o],e);if(n.push(r),r.type==="error")break}return n};function mo(){return new TransformStream({transform(t,e){io(t,s=>{let n=s.length,o;if(n<126)o=new Uint8Array(1),new DataView(o.buffer).setUint8(0,n);else if(n<65536){o=new Uint8Array(3);let r=new DataView(o.buffer);r.setUint8(0,126),r.setUint16(1,n)}else{o=new Uint8Array(9);let r=new DataView(o.buffer);r.setUint8(0,127),r.setBigUint64(1,BigInt(n))}t.data&&typeof t.data!="string"&&(o[0]|=128),e.enqueue(o),e.enqueue(s)})}})}var qs;function Et(t){return t.reduce((e,s)=>e+s.length,0)}function Ct(t,e){if(t[0].length===e)return t.shift();let s=new Uint8Array(e),n=0;for(let o=0;o<e;o++)s[o]=t[0][n++],n===t[0].length&&(t.shift(),n=0);return t.length&&n<t[0].length&&(t[0]=t[0].slice(n)),s}function po(t,e){qs||(qs=new TextDecoder);let s=[],n=0,o=-1,r=!1;return new TransformStream({transform(i,l){for(s.push(i);;){if(n===0){if(Et(s)<1)break;let c=Ct(s,1);r=(c[0]&128)===128,o=c[0]&127,o<126?n=3:o===126?n=1:n=2}else if(n===1){if(Et(s)<2)break;let c=Ct(s,2);o=new DataView(c.buffer,c.byteOffset,c.length).getUint16(0),n=3}else if(n===2){if(Et(s)<8)break;let c=Ct(s,8),d=new DataView(c.buffer,c.byteOffset,c.length),h=d.getUint32(0);if(h>Math.pow(2,21)-1){l.enqueue(Ze);break}o=h*Math.pow(2,32)+d.getUint32(4),n=3}else{if(Et(s)<o)break;let c=Ct(s,o);l.enqueue(st(r?c:qs.decode(c),e)),n=0}if(o===0||o>t){l.enqueue(Ze);break}}}})}var Ms=4;function E(t){if(t)return Zi(t)}function Zi(t){for(var e in E.prototype)t[e]=E.prototype[e];return t}E.prototype.on=E.prototype.addEventListener=function(t,e){return this._callbacks=this._callbacks||{},(this._callbacks["$"+t]=this._callbacks["$"+t]||[]).push(e),this};E.prototype.once=function(t,e){function s(){this.off(t,s),e.apply(this,arguments)}return s.fn=e,this.on(t,s),this};E.prototype.off=E.prototype.removeListener=E.prototype.removeAllListeners=E.prototype.removeEventListener=function(t,e){if(this._callbacks=this._callbacks||{},arguments.length==0)return this._callbacks={},this;var s=this._callbacks["$"+t];if(!s)return this;if(arguments.length==1)return delete this._callbacks["$"+t],this;for(var n,o=0;o<s.length;o++)if(n=s[o],n===e||n.fn===e){s.splice(o,1);break}return s.length===0&&delete this._callbacks["$"+t],this};E.prototype.emit=function(t){this._callbacks=this._callbacks||{};for(var e=new Array(arguments.length-1),s=this._callbacks["$"+t],n=1;n<arguments.length;n++)e[n-1]=arguments[n];if(s){s=s.slice(0);for(var n=0,o=s.length;n<o;++n)s[n].apply(this,e)}return this};E.prototype.emitReserved=E.prototype.emit;E.prototype.listeners=function(t){return this._callbacks=this._callbacks||{},this._callbacks["$"+t]||[]};E.prototype.hasListeners=function(t){return!!this.listeners(t).length};var Z=typeof Promise=="function"&&typeof Promise.resolve=="function"?e=>Promise.resolve().then(e):(e,s)=>s(e,0),B=typeof self<"u"?self:typeof window<"u"?window:Function("return this")(),go="arraybuffer";function Ot(t,...e){return e.reduce((s,n)=>(t.hasOwnProperty(n)&&(s[n]=t[n]),s),{})}var ea=B.setTimeout,ta=B.clearTimeout;function ee(t,e){e.useNativeTimers?(t.setTimeoutFn=ea.bind(B),t.clearTimeoutFn=ta.bind(B)):(t.setTimeoutFn=B.setTimeout.bind(B),t.clearTimeoutFn=B.clearTimeout.bind(B))}function bo(t){var e;return typeof t=="string"?sa(t):Math.ceil(((e=t.byteLength)!==null&&e!==void 0?e:t.size)/3)*4}function sa(t){let e=0,s=0;for(let n=0,o=t.length;n<o;n++)e=t.charCodeAt(n),e<128?s+=1:e<2048?s+=2:e<55296||e>=57344?s+=3:(n++,s+=4);return s}function Nt(){return Date.now().toString(36).substring(3)+Math.random().toString(36).substring(2,5)}function yo(t){let e="";for(let s in t)t.hasOwnProperty(s)&&(e.length&&(e+="&"),e+=encodeURIComponent(s)+"="+encodeURIComponent(t[s]));return e}function $o(t){let e={},s=t.split("&");for(let n=0,o=s.length;n<o;n++){let r=s[n].split("=");e[decodeURIComponent(r[0])]=decodeURIComponent(r.slice(1).join("="))}return e}var Rt=class extends Error{constructor(e,s,n){super(e),this.description=s,this.context=n,this.type="TransportError"}},te=class extends E{constructor(e){super(),this.writable=!1,ee(this,e),this.opts=e,this.query=e.query,this.socket=e.socket,this.supportsBinary=!e.forceBase64}onError(e,s,n){return super.emitReserved("error",new Rt(e,s,n)),this}open(){return this.readyState="opening",this.doOpen(),this}close(){return(this.readyState==="opening"||this.readyState==="open")&&(this.doClose(),this.onClose()),this}send(e){this.readyState==="open"&&this.write(e)}onOpen(){this.readyState="open",this.writable=!0,super.emitReserved("open")}onData(e){let s=st(e,this.socket.binaryType);this.onPacket(s)}onPacket(e){super.emitReserved("packet",e)}onClose(e){this.readyState="closed",super.emitReserved("close",e)}pause(e){}createUri(e,s={}){return e+"://"+this._hostname()+this._port()+this.opts.path+this._query(s)}_hostname(){let e=this.opts.hostname;return e.indexOf(":")===-1?e:"["+e+"]"}_port(){return this.opts.port&&(this.opts.secure&&Number(this.opts.port)!==443||!this.opts.secure&&Number(this.opts.port)!==80)?":"+this.opts.port:""}_query(e){let s=yo(e);return s.length?"?"+s:""}};var nt=class extends te{constructor(){super(...arguments),this._polling=!1}get name(){return"polling"}doOpen(){this._poll()}pause(e){this.readyState="pausing";let s=()=>{this.readyState="paused",e()};if(this._polling||!this.writable){let n=0;this._polling&&(n++,this.once("pollComplete",function(){--n||s()})),this.writable||(n++,this.once("drain",function(){--n||s()}))}else s()}_poll(){this._polling=!0,this.doPoll(),this.emitReserved("poll")}onData(e){let s=n=>{if(this.readyState==="opening"&&n.type==="open"&&this.onOpen(),n.type==="close")return this.onClose({description:"transport closed by the server"}),!1;this.onPacket(n)};fo(e,this.socket.binaryType).forEach(s),this.readyState!=="closed"&&(this._polling=!1,this.emitReserved("pollComplete"),this.readyState==="open"&&this._poll())}doClose(){this.readyState==="open"&&this.write([{type:"close"}])}write(e){this.writable=!1,ho(e,s=>{this.doWrite(s,()=>{this.writable=!0,this.emitReserved("drain")})})}uri(){let e=this.opts.secure?"https":"http",s=this.query||{};return this.opts.timestampRequests!==!1&&(s[this.opts.timestampParam]=Nt()),!this.supportsBinary&&!s.sid&&(s.b64=1),this.createUri(e,s)}};var wo=!1;try{wo=typeof XMLHttpRequest<"u"&&"withCredentials"in new XMLHttpRequest}catch{}var vo=wo;function na(){}var Fs=class extends nt{constructor(e){if(super(e),typeof location<"u"){let s=location.protocol==="https:",n=location.port;n||(n=s?"443":"80"),this.xd=typeof location<"u"&&e.hostname!==location.hostname||n!==e.port}}doWrite(e,s){let n=this.request({method:"POST",data:e});n.on("success",s),n.on("error",(o,r)=>{this.onError("xhr post error",o,r)})}doPoll(){let e=this.request();e.on("data",this.onData.bind(this)),e.on("error",(s,n)=>{this.onError("xhr poll error",s,n)}),this.pollXhr=e}},ie=class t extends E{constructor(e,s,n){super(),this.createRequest=e,ee(this,n),this._opts=n,this._method=n.method||"GET",this._uri=s,this._data=n.data!==void 0?n.data:null,this._create()}_create(){var e;let s=Ot(this._opts,"agent","pfx","key","passphrase","cert","ca","ciphers","rejectUnauthorized","autoUnref");s.xdomain=!!this._opts.xd;let n=this._xhr=this.createRequest(s);try{n.open(this._method,this._uri,!0);try{if(this._opts.extraHeaders){n.setDisableHeaderCheck&&n.setDisableHeaderCheck(!0);for(let o in this._opts.extraHeaders)this._opts.extraHeaders.hasOwnProperty(o)&&n.setRequestHeader(o,this._opts.extraHeaders[o])}}catch{}if(this._method==="POST")try{n.setRequestHeader("Content-type","text/plain;charset=UTF-8")}catch{}try{n.setRequestHeader("Accept","*/*")}catch{}(e=this._opts.cookieJar)===null||e===void 0||e.addCookies(n),"withCredentials"in n&&(n.withCredentials=this._opts.withCredentials),this._opts.requestTimeout&&(n.timeout=this._opts.requestTimeout),n.onreadystatechange=()=>{var o;n.readyState===3&&((o=this._opts.cookieJar)===null||o===void 0||o.parseCookies(n.getResponseHeader("set-cookie"))),n.readyState===4&&(n.status===200||n.status===1223?this._onLoad():this.setTimeoutFn(()=>{this._onError(typeof n.status=="number"?n.status:0)},0))},n.send(this._data)}catch(o){this.setTimeoutFn(()=>{this._onError(o)},0);return}typeof document<"u"&&(this._index=t.requestsCount++,t.requests[this._index]=this)}_onError(e){this.emitReserved("error",e,this._xhr),this._cleanup(!0)}_cleanup(e){if(!(typeof this._xhr>"u"||this._xhr===null)){if(this._xhr.onreadystatechange=na,e)try{this._xhr.abort()}catch{}typeof document<"u"&&delete t.requests[this._index],this._xhr=null}}_onLoad(){let e=this._xhr.responseText;e!==null&&(this.emitReserved("data",e),this.emitReserved("success"),this._cleanup())}abort(){this._cleanup()}};ie.requestsCount=0;ie.requests={};if(typeof document<"u"){if(typeof attachEvent=="function")attachEvent("onunload",_o);else if(typeof addEventListener=="function"){let t="onpagehide"in B?"pagehide":"unload";addEventListener(t,_o,!1)}}function _o(){for(let t in ie.requests)ie.requests.hasOwnProperty(t)&&ie.requests[t].abort()}var oa=(function(){let t=ko({xdomain:!1});return t&&t.responseType!==null})(),ae=class extends Fs{constructor(e){super(e);let s=e&&e.forceBase64;this.supportsBinary=oa&&!s}request(e={}){return Object.assign(e,{xd:this.xd},this.opts),new ie(ko,this.uri(),e)}};function ko(t){let e=t.xdomain;try{if(typeof XMLHttpRequest<"u"&&(!e||vo))return new XMLHttpRequest}catch{}if(!e)try{return new B[["Active"].concat("Object").join("X")]("Microsoft.XMLHTTP")}catch{}}var xo=typeof navigator<"u"&&typeof navigator.product=="string"&&navigator.product.toLowerCase()==="reactnative",Us=class extends te{get name(){return"websocket"}doOpen(){let e=this.uri(),s=this.opts.protocols,n=xo?{}:Ot(this.opts,"agent","perMessageDeflate","pfx","key","passphrase","cert","ca","ciphers","rejectUnauthorized","localAddress","protocolVersion","origin","maxPayload","family","checkServerIdentity");this.opts.extraHeaders&&(n.headers=Object.assign({},this.opts.extraHeaders));try{this.ws=this.createSocket(e,s,n)}catch(o){return this.emitReserved("error",o)}this.ws.binaryType=this.socket.binaryType,this.addEventListeners()}addEventListeners(){this.ws.onopen=()=>{this.opts.autoUnref&&this.ws._socket.unref(),this.onOpen()},this.ws.onclose=e=>this.onClose({description:"websocket connection closed",context:e}),this.ws.onmessage=e=>this.onData(e.data),this.ws.onerror=e=>this.onError("websocket error",e)}write(e){this.writable=!1;for(let s=0;s<e.length;s++){let n=e[s],o=s===e.length-1;et(n,this.supportsBinary,r=>{try{this.doWrite(n,r)}catch{}o&&Z(()=>{this.writable=!0,this.emitReserved("drain")},this.setTimeoutFn)})}}doClose(){typeof this.ws<"u"&&(this.ws.onerror=()=>{},this.ws.close(),this.ws=null)}uri(){let e=this.opts.secure?"wss":"ws",s=this.query||{};return this.opts.timestampRequests&&(s[this.opts.timestampParam]=Nt()),this.supportsBinary||(s.b64=1),this.createUri(e,s)}},Hs=B.WebSocket||B.MozWebSocket,ce=class extends Us{createSocket(e,s,n){return xo?new Hs(e,s,n):s?new Hs(e,s):new Hs(e)}doWrite(e,s){this.ws.send(s)}};var Ee=class extends te{get name(){return"webtransport"}doOpen(){try{this._transport=new WebTransport(this.createUri("https"),this.opts.transportOptions[this.name])}catch(e){return this.emitReserved("error",e)}this._transport.closed.then(()=>{this.onClose()}).catch(e=>{this.onError("webtransport error",e)}),this._transport.ready.then(()=>{this._transport.createBidirectionalStream().then(e=>{let s=po(Number.MAX_SAFE_INTEGER,this.socket.binaryType),n=e.readable.pipeThrough(s).getReader(),o=mo();o.readable.pipeTo(e.writable),this._writer=o.writable.getWriter();let r=()=>{n.read().then(({done:l,value:c})=>{l||(this.onPacket(c),r())}).catch(l=>{})};r();let i={type:"open"};this.query.sid&&(i.data=`{"sid":"${this.query.sid}"}`),this._writer.write(i).then(()=>this.onOpen())})})}write(e){this.writable=!1;for(let s=0;s<e.length;s++){let n=e[s],o=s===e.length-1;this._writer.write(n).then(()=>{o&&Z(()=>{this.writable=!0,this.emitReserved("drain")},this.setTimeoutFn)})}}doClose(){var e;(e=this._transport)===null||e===void 0||e.close()}};var js={websocket:ce,webtransport:Ee,polling:ae};var ra=/^(?:(?![^:@\/?#]+:[^:@\/]*@)(http|https|ws|wss):\/\/)?((?:(([^:@\/?#]*)(?::([^:@\/?#]*))?)?@)?((?:[a-f0-9]{0,4}:){2,7}[a-f0-9]{0,4}|[^:\/?#]*)(?::(\d*))?)(((\/(?:[^?#](?![^?#\/]*\.[^?#\/.]+(?:[?#]|$)))*\/?)?([^?#\/]*))(?:\?([^#]*))?(?:#(.*))?)/,ia=["source","protocol","authority","userInfo","user","password","host","port","relative","path","directory","file","query","anchor"];function Ce(t){if(t.length>8e3)throw"URI too long";let e=t,s=t.indexOf("["),n=t.indexOf("]");s!=-1&&n!=-1&&(t=t.substring(0,s)+t.substring(s,n).replace(/:/g,";")+t.substring(n,t.length));let o=ra.exec(t||""),r={},i=14;for(;i--;)r[ia[i]]=o[i]||"";return s!=-1&&n!=-1&&(r.source=e,r.host=r.host.substring(1,r.host.length-1).replace(/;/g,":"),r.authority=r.authority.replace("[","").replace("]","").replace(/;/g,":"),r.ipv6uri=!0),r.pathNames=aa(r,r.path),r.queryKey=ca(r,r.query),r}function aa(t,e){let s=/\/{2,9}/g,n=e.replace(s,"/").split("/");return(e.slice(0,1)=="/"||e.length===0)&&n.splice(0,1),e.slice(-1)=="/"&&n.splice(n.length-1,1),n}function ca(t,e){let s={};return e.replace(/(?:^|&)([^&=]*)=?([^&]*)/g,function(n,o,r){o&&(s[o]=r)}),s}var Vs=typeof addEventListener=="function"&&typeof removeEventListener=="function",Pt=[],la=2147483647;Vs&&addEventListener("offline",()=>{Pt.forEach(t=>t())},!1);var fe=class t extends E{constructor(e,s={}){var n,o;if(super(),this.binaryType=go,this.writeBuffer=[],this._prevBufferLen=0,this._upgrades=[],this._pingInterval=-1,this._pingTimeout=-1,this._maxPayload=-1,this._pingTimeoutTime=1/0,e&&typeof e=="object"&&(s=e,e=null),e){let r=Ce(e);s.hostname=r.host,s.secure=r.protocol==="https"||r.protocol==="wss",s.port=r.port,r.query&&(s.query=r.query)}else s.host&&(s.hostname=Ce(s.host).host);if(ee(this,s),this.secure=s.secure!=null?s.secure:typeof location<"u"&&location.protocol==="https:",s.hostname&&!s.port&&(s.port=this.secure?"443":"80"),this.hostname=s.hostname||(typeof location<"u"?location.hostname:"localhost"),this.port=s.port||(typeof location<"u"&&location.port?location.port:this.secure?"443":"80"),s.transportImplementations&&s.transports)throw new Error("specifying both 'transportImplementations' and 'transports' options is not supported");s.transportImplementations||!((n=s.transports)===null||n===void 0)&&n.length&&typeof s.transports[0]=="function"?(this.transports=[],this._transportsByName=Object.create(null),((o=s.transportImplementations)!==null&&o!==void 0?o:s.transports).forEach(r=>{let i=r.prototype.name;this.transports.push(i),this._transportsByName[i]=r})):(this.transports=s.transports?[...s.transports]:["polling","websocket","webtransport"],this._transportsByName=js),this.opts=Object.assign({path:"/engine.io",agent:!1,withCredentials:!1,upgrade:!0,timestampParam:"t",rememberUpgrade:!1,addTrailingSlash:!0,rejectUnauthorized:!0,perMessageDeflate:{threshold:1024},transportOptions:{},closeOnBeforeunload:!1},s),this.opts.path=this.opts.path.replace(/\/$/,"")+(this.opts.addTrailingSlash?"/":""),typeof this.opts.query=="string"&&(this.opts.query=$o(this.opts.query)),Vs&&(this.opts.closeOnBeforeunload&&(this._beforeunloadEventListener=()=>{this.transport&&(this.transport.removeAllListeners(),this.transport.close())},addEventListener("beforeunload",this._beforeunloadEventListener,!1)),this.hostname!=="localhost"&&(this._offlineEventListener=()=>{this._onClose("transport close",{description:"network connection lost"})},Pt.push(this._offlineEventListener))),this.opts.withCredentials&&(this._cookieJar=void 0),this._open()}createTransport(e){let s=Object.assign({},this.opts.query);s.EIO=Ms,s.transport=e,this.id&&(s.sid=this.id);let n=Object.assign({},this.opts,{query:s,socket:this,hostname:this.hostname,secure:this.secure,port:this.port},this.opts.transportOptions[e]);return new this._transportsByName[e](n)}_open(){if(this.transports.length===0){this.setTimeoutFn(()=>{this.emitReserved("error","No transports available")},0);return}let e=this.opts.rememberUpgrade&&t.priorWebsocketSuccess&&this.transports.indexOf("websocket")!==-1?"websocket":this.transports[0];this.readyState="opening";let s=this.createTransport(e);s.open(),this.setTransport(s)}setTransport(e){this.transport&&this.transport.removeAllListeners(),this.transport=e,e.on("drain",this._onDrain.bind(this)).on("packet",this._onPacket.bind(this)).on("error",this._onError.bind(this)).on("close",s=>this._onClose("transport close",s))}_probe(e){let s=this.createTransport(e),n=!1;t.priorWebsocketSuccess=!1;let o=()=>{n||(s.send([{type:"ping",data:"probe"}]),s.once("packet",f=>{if(!n)if(f.type==="pong"&&f.data==="probe"){if(this.upgrading=!0,this.emitReserved("upgrading",s),!s)return;t.priorWebsocketSuccess=s.name==="websocket",this.transport.pause(()=>{n||this.readyState!=="closed"&&(h(),this.setTransport(s),s.send([{type:"upgrade"}]),this.upgrading=!1,this.emitReserved("upgrade",s),s=null,this.flush())})}else{let p=new Error("probe error");p.transport=s.name,r(),this.emitReserved("upgradeError",p)}}))};function r(){n||(n=!0,h(),s.close(),s=null)}let i=f=>{let p=new Error("probe error: "+f);p.transport=s.name,r(),this.emitReserved("upgradeError",p)};function l(){i("transport closed")}function c(){i("socket closed")}function d(f){s&&f.name!==s.name&&r()}let h=()=>{s.removeListener("open",o),s.removeListener("error",i),s.removeListener("close",l),this.off("close",c),this.off("upgrading",d)};s.once("open",o),s.once("error",i),s.once("close",l),this.once("close",c),this.once("upgrading",d),this._upgrades.indexOf("webtransport")!==-1&&e!=="webtransport"?this.setTimeoutFn(()=>{n||s.open()},200):s.open()}onOpen(){if(this.readyState==="closing"&&this.writeBuffer.length===0)return this._doClose();if(this.readyState="open",t.priorWebsocketSuccess=this.transport.name==="websocket",this.emitReserved("open"),this.flush(),this.readyState==="open"&&this.opts.upgrade)for(let e=0;e<this._upgrades.length;e++)this._probe(this._upgrades[e])}_onPacket(e){if(this.readyState==="opening"||this.readyState==="open"||this.readyState==="closing")switch(this.emitReserved("packet",e),this.emitReserved("heartbeat"),e.type){case"open":this.onHandshake(JSON.parse(e.data));break;case"ping":this._sendPacket("pong"),this.emitReserved("ping"),this.emitReserved("pong"),this._resetPingTimeout();break;case"error":let s=new Error("server error");s.code=e.data,this._onError(s);break;case"message":this.emitReserved("data",e.data),this.emitReserved("message",e.data);break}}onHandshake(e){this.emitReserved("handshake",e),this.id=e.sid,this.transport.query.sid=e.sid,this._upgrades=this._filterUpgrades(e.upgrades),this._pingInterval=e.pingInterval,this._pingTimeout=e.pingTimeout,this._maxPayload=e.maxPayload,this.onOpen(),this.readyState!=="closed"&&this._resetPingTimeout()}_resetPingTimeout(){this.clearTimeoutFn(this._pingTimeoutTimer);let e=Math.min(this._pingInterval+this._pingTimeout,la);this._pingTimeoutTime=Date.now()+e,this._pingTimeoutTimer=this.setTimeoutFn(()=>{this._onClose("ping timeout")},e),this.opts.autoUnref&&this._pingTimeoutTimer.unref()}_onDrain(){this.writeBuffer.splice(0,this._prevBufferLen),this._prevBufferLen=0,this.writeBuffer.length===0?this.emitReserved("drain"):this.flush()}flush(){if(this.readyState!=="closed"&&this.transport.writable&&!this.upgrading&&this.writeBuffer.length){let e=this._getWritablePackets();this.transport.send(e),this._prevBufferLen=e.length,this.emitReserved("flush")}}_getWritablePackets(){if(!(this._maxPayload&&this.transport.name==="polling"&&this.writeBuffer.length>1))return this.writeBuffer;let s=1;for(let n=0;n<this.writeBuffer.length;n++){let o=this.writeBuffer[n].data;if(o&&(s+=bo(o)),n>0&&s>this._maxPayload)return this.writeBuffer.slice(0,n);s+=2}return this.writeBuffer}_hasPingExpired(){if(!this._pingTimeoutTime)return!0;let e=Date.now()>this._pingTimeoutTime;return e&&(this._pingTimeoutTime=0,Z(()=>{this._onClose("ping timeout")},this.setTimeoutFn)),e}write(e,s,n){return this._sendPacket("message",e,s,n),this}send(e,s,n){return this._sendPacket("message",e,s,n),this}_sendPacket(e,s,n,o){if(typeof s=="function"&&(o=s,s=void 0),typeof n=="function"&&(o=n,n={}),this.readyState==="closing"||this.readyState==="closed")return;n=n||{},n.compress=n.compress!==!1;let r={type:e,data:s,options:n};this.emitReserved("packetCreate",r),this.writeBuffer.push(r),o&&this.once("flush",o),this.flush()}close(){let e=()=>{this.off("upgrade",e),this.off("upgradeError",e),this._doClose()},s=()=>{this.once("upgrade",e),this.once("upgradeError",e)};if(this.readyState==="opening"||this.readyState==="open"){let n=this.readyState==="opening";this.readyState="closing",this.writeBuffer.length?this.once("drain",()=>{this.upgrading?s():this._doClose()}):this.upgrading?s():n||this._doClose()}return this}_doClose(){this._onClose("forced close")}_onError(e){if(t.priorWebsocketSuccess=!1,this.readyState==="closing")return this._doClose();if(this.opts.tryAllTransports&&this.transports.length>1&&this.readyState==="opening")return this.transports.shift(),this._open();this.emitReserved("error",e),this._onClose("transport error",e)}_onClose(e,s){if(this.readyState==="opening"||this.readyState==="open"||this.readyState==="closing"){if(this.clearTimeoutFn(this._pingTimeoutTimer),this.transport.removeAllListeners("close"),this.transport.close(),this.transport.removeAllListeners(),Vs&&(this._beforeunloadEventListener&&removeEventListener("beforeunload",this._beforeunloadEventListener,!1),this._offlineEventListener)){let n=Pt.indexOf(this._offlineEventListener);n!==-1&&Pt.splice(n,1)}this.readyState="closed",this.id=null,this.emitReserved("close",e,s),this.writeBuffer=[],this._prevBufferLen=0}}_filterUpgrades(e){let s=[];for(let n=0;n<e.length;n++)~this.transports.indexOf(e[n])&&s.push(e[n]);return s}};fe.protocol=Ms;var ld=fe.protocol;function Ao(t,e="",s){let n=t;s=s||typeof location<"u"&&location,t==null&&(t=s.protocol+"//"+s.host),typeof t=="string"&&(t.charAt(0)==="/"&&(t.charAt(1)==="/"?t=s.protocol+t:t=s.host+t),/^(https?|wss?):\/\//.test(t)||(typeof s<"u"?t=s.protocol+"//"+t:t="https://"+t),n=Ce(t)),n.port||(/^(http|ws)$/.test(n.protocol)?n.port="80":/^(http|ws)s$/.test(n.protocol)&&(n.port="443")),n.path=n.path||"/";let r=n.host.indexOf(":")!==-1?"["+n.host+"]":n.host;return n.id=n.protocol+"://"+r+":"+n.port+e,n.href=n.protocol+"://"+r+(s&&s.port===n.port?"":":"+n.port),n}var Ys={};ji(Ys,{Decoder:()=>Ks,Encoder:()=>Gs,PacketType:()=>_,isPacketValid:()=>$a,protocol:()=>Oo});var _;(function(t){t[t.CONNECT=0]="CONNECT",t[t.DISCONNECT=1]="DISCONNECT",t[t.EVENT=2]="EVENT",t[t.ACK=3]="ACK",t[t.CONNECT_ERROR=4]="CONNECT_ERROR",t[t.BINARY_EVENT=5]="BINARY_EVENT",t[t.BINARY_ACK=6]="BINARY_ACK"})(_||(_={}));var da=typeof ArrayBuffer=="function",ha=t=>typeof ArrayBuffer.isView=="function"?ArrayBuffer.isView(t):t.buffer instanceof ArrayBuffer,To=Object.prototype.toString,fa=typeof Blob=="function"||typeof Blob<"u"&&To.call(Blob)==="[object BlobConstructor]",ma=typeof File=="function"||typeof File<"u"&&To.call(File)==="[object FileConstructor]";function rt(t){return da&&(t instanceof ArrayBuffer||ha(t))||fa&&t instanceof Blob||ma&&t instanceof File}function ot(t,e){if(!t||typeof t!="object")return!1;if(Array.isArray(t)){for(let s=0,n=t.length;s<n;s++)if(ot(t[s]))return!0;return!1}if(rt(t))return!0;if(t.toJSON&&typeof t.toJSON=="function"&&!e)return ot(t.toJSON(),!0);for(let s in t)if(Object.prototype.hasOwnProperty.call(t,s)&&ot(t[s]))return!0;return!1}function So(t){let e=[],s=t.data,n=t;return n.data=Bt(s,e),n.attachments=e.length,{packet:n,buffers:e}}function Bt(t,e,s){if(!t)return t;if(rt(t)){let n={_placeholder:!0,num:e.length};return e.push(t),n}else if(Array.isArray(t)){let n=new Array(t.length);for(let o=0;o<t.length;o++)n[o]=Bt(t[o],e);return n}else if(typeof t=="object"&&!(t instanceof Date)){if(t.toJSON&&typeof t.toJSON=="function"&&!s)return Bt(t.toJSON(),e,!0);let n={};for(let o in t)Object.prototype.hasOwnProperty.call(t,o)&&(n[o]=Bt(t[o],e));return n}return t}function Eo(t,e,s){return t.data=Ws(t.data,e,0,s),delete t.attachments,t}function Ws(t,e,s,n){if(!t)return t;if(s>n)throw new Error("Maximum nesting depth exceeded");if(t&&t._placeholder===!0){if(Number.isInteger(t.num)&&t.num>=0&&t.num<e.length)return e[t.num];throw new Error("illegal attachments")}else if(Array.isArray(t))for(let o=0;o<t.length;o++)t[o]=Ws(t[o],e,s+1,n);else if(typeof t=="object")for(let o in t)Object.prototype.hasOwnProperty.call(t,o)&&(t[o]=Ws(t[o],e,s+1,n));return t}var It=100,pa=100,Co=["connect","connect_error","disconnect","disconnecting","newListener","removeListener"],Oo=5;var Gs=class{constructor(e){this.replacer=e}encode(e){return(e.type===_.EVENT||e.type===_.ACK)&&ot(e)?this.encodeAsBinary({type:e.type===_.EVENT?_.BINARY_EVENT:_.BINARY_ACK,nsp:e.nsp,data:e.data,id:e.id}):[this.encodeAsString(e)]}encodeAsString(e){let s=""+e.type;return(e.type===_.BINARY_EVENT||e.type===_.BINARY_ACK)&&(s+=e.attachments+"-"),e.nsp&&e.nsp!=="/"&&(s+=e.nsp+","),e.id!=null&&(s+=e.id),e.data!=null&&(s+=JSON.stringify(e.data,this.replacer)),s}encodeAsBinary(e){let s=So(e),n=this.encodeAsString(s.packet),o=s.buffers;return o.unshift(n),o}},Ks=class t extends E{constructor(e){super(),this.reconstructor=null,this.opts=Object.assign({reviver:void 0,maxAttachments:10,maxPayloadElements:It,maxBinaryDepth:pa},typeof e=="function"?{reviver:e}:e)}add(e){let s;if(typeof e=="string"){if(this.reconstructor)throw new Error("got plaintext data when reconstructing a packet");s=this.decodeString(e);let n=s.type===_.BINARY_EVENT;n||s.type===_.BINARY_ACK?(s.type=n?_.EVENT:_.ACK,this.reconstructor=new Js(s,this.opts)):super.emitReserved("decoded",s)}else if(rt(e)||e.base64)if(this.reconstructor)s=this.reconstructor.takeBinaryData(e),s&&(this.reconstructor=null,super.emitReserved("decoded",s));else throw new Error("got binary data when not reconstructing a packet");else throw new Error("Unknown type: "+e)}decodeString(e){let s=0,n={type:Number(e.charAt(0))};if(_[n.type]===void 0)throw new Error("unknown packet type "+n.type);if(n.type===_.BINARY_EVENT||n.type===_.BINARY_ACK){let r=s+1;for(;e.charAt(++s)!=="-"&&s!=e.length;);let i=e.substring(r,s);if(i!=Number(i)||e.charAt(s)!=="-")throw new Error("Illegal attachments");let l=Number(i);if(!No(l)||l<1)throw new Error("Illegal attachments");if(l>this.opts.maxAttachments)throw new Error("too many attachments");n.attachments=l}if(e.charAt(s+1)==="/"){let r=s+1;for(;++s&&!(e.charAt(s)===","||s===e.length););n.nsp=e.substring(r,s)}else n.nsp="/";let o=e.charAt(s+1);if(o!==""&&Number(o)==o){let r=s+1;for(;++s;){let i=e.charAt(s);if(i==null||Number(i)!=i){--s;break}if(s===e.length)break}n.id=Number(e.substring(r,s+1))}if(++s<e.length&&(n.data=this.tryParse(e.substring(s))),!t.isPayloadValid(n.type,n.data,this.opts.maxPayloadElements))throw new Error("invalid payload");return n}tryParse(e){try{return JSON.parse(e,this.opts.reviver)}catch{return}}static isPayloadValid(e,s,n=It){switch(e){case _.CONNECT:return s===void 0||Lt(s);case _.DISCONNECT:return s===void 0;case _.CONNECT_ERROR:return typeof s=="string"||Lt(s);case _.EVENT:case _.BINARY_EVENT:return Array.isArray(s)&&(typeof s[0]=="number"||typeof s[0]=="string"&&Co.indexOf(s[0])===-1)&&s.length<=n;case _.ACK:case _.BINARY_ACK:return Array.isArray(s)&&s.length<=n}}destroy(){this.reconstructor&&(this.reconstructor.finishedReconstruction(),this.reconstructor=null)}},Js=class{constructor(e,s){this.buffers=[],this.reconPack=e,this.opts=s}takeBinaryData(e){if(this.buffers.push(e),this.buffers.length===this.reconPack.attachments){let s=Eo(this.reconPack,this.buffers,this.opts.maxBinaryDepth);return this.finishedReconstruction(),s}return null}finishedReconstruction(){this.reconPack=null,this.buffers=[]}};function ga(t){return typeof t=="string"}var No=Number.isInteger||function(t){return typeof t=="number"&&isFinite(t)&&Math.floor(t)===t};function ba(t){return t===void 0||No(t)}function Lt(t){return Object.prototype.toString.call(t)==="[object Object]"}function ya(t,e){switch(t){case _.CONNECT:return e===void 0||Lt(e);case _.DISCONNECT:return e===void 0;case _.EVENT:return Array.isArray(e)&&(typeof e[0]=="number"||typeof e[0]=="string"&&Co.indexOf(e[0])===-1)&&e.length<=It;case _.ACK:return Array.isArray(e)&&e.length<=It;case _.CONNECT_ERROR:return typeof e=="string"||Lt(e);default:return!1}}function $a(t){return ga(t.nsp)&&ba(t.id)&&ya(t.type,t.data)}function H(t,e,s){return t.on(e,s),function(){t.off(e,s)}}var wa=Object.freeze({connect:1,connect_error:1,disconnect:1,disconnecting:1,newListener:1,removeListener:1}),Oe=class extends E{constructor(e,s,n){super(),this.connected=!1,this.recovered=!1,this.receiveBuffer=[],this.sendBuffer=[],this._queue=[],this._queueSeq=0,this.ids=0,this.acks={},this.flags={},this.io=e,this.nsp=s,n&&n.auth&&(this.auth=n.auth),this._opts=Object.assign({},n),this.io._autoConnect&&this.open()}get disconnected(){return!this.connected}subEvents(){if(this.subs)return;let e=this.io;this.subs=[H(e,"open",this.onopen.bind(this)),H(e,"packet",this.onpacket.bind(this)),H(e,"error",this.onerror.bind(this)),H(e,"close",this.onclose.bind(this))]}get active(){return!!this.subs}connect(){return this.connected?this:(this.subEvents(),this.io._reconnecting||this.io.open(),this.io._readyState==="open"&&this.onopen(),this)}open(){return this.connect()}send(...e){return e.unshift("message"),this.emit.apply(this,e),this}emit(e,...s){var n,o,r;if(wa.hasOwnProperty(e))throw new Error('"'+e.toString()+'" is a reserved event name');if(s.unshift(e),this._opts.retries&&!this.flags.fromQueue&&!this.flags.volatile)return this._addToQueue(s),this;let i={type:_.EVENT,data:s};if(i.options={},i.options.compress=this.flags.compress!==!1,typeof s[s.length-1]=="function"){let h=this.ids++,f=s.pop();this._registerAckCallback(h,f),i.id=h}let l=(o=(n=this.io.engine)===null||n===void 0?void 0:n.transport)===null||o===void 0?void 0:o.writable,c=this.connected&&!(!((r=this.io.engine)===null||r===void 0)&&r._hasPingExpired());return this.flags.volatile&&!l||(c?(this.notifyOutgoingListeners(i),this.packet(i)):this.sendBuffer.push(i)),this.flags={},this}_registerAckCallback(e,s){var n;let o=(n=this.flags.timeout)!==null&&n!==void 0?n:this._opts.ackTimeout;if(o===void 0){this.acks[e]=s;return}let r=this.io.setTimeoutFn(()=>{delete this.acks[e];for(let l=0;l<this.sendBuffer.length;l++)this.sendBuffer[l].id===e&&this.sendBuffer.splice(l,1);s.call(this,new Error("operation has timed out"))},o),i=(...l)=>{this.io.clearTimeoutFn(r),s.apply(this,l)};i.withError=!0,this.acks[e]=i}emitWithAck(e,...s){return new Promise((n,o)=>{let r=(i,l)=>i?o(i):n(l);r.withError=!0,s.push(r),this.emit(e,...s)})}_addToQueue(e){let s;typeof e[e.length-1]=="function"&&(s=e.pop());let n={id:this._queueSeq++,tryCount:0,pending:!1,args:e,flags:Object.assign({fromQueue:!0},this.flags)};e.push((o,...r)=>(this._queue[0],o!==null?n.tryCount>this._opts.retries&&(this._queue.shift(),s&&s(o)):(this._queue.shift(),s&&s(null,...r)),n.pending=!1,this._drainQueue())),this._queue.push(n),this._drainQueue()}_drainQueue(e=!1){if(!this.connected||this._queue.length===0)return;let s=this._queue[0];s.pending&&!e||(s.pending=!0,s.tryCount++,this.flags=s.flags,this.emit.apply(this,s.args))}packet(e){e.nsp=this.nsp,this.io._packet(e)}onopen(){typeof this.auth=="function"?this.auth(e=>{this._sendConnectPacket(e)}):this._sendConnectPacket(this.auth)}_sendConnectPacket(e){this.packet({type:_.CONNECT,data:this._pid?Object.assign({pid:this._pid,offset:this._lastOffset},e):e})}onerror(e){this.connected||this.emitReserved("connect_error",e)}onclose(e,s){this.connected=!1,delete this.id,this.emitReserved("disconnect",e,s),this._clearAcks()}_clearAcks(){Object.keys(this.acks).forEach(e=>{if(!this.sendBuffer.some(n=>String(n.id)===e)){let n=this.acks[e];delete this.acks[e],n.withError&&n.call(this,new Error("socket has been disconnected"))}})}onpacket(e){if(e.nsp===this.nsp)switch(e.type){case _.CONNECT:e.data&&e.data.sid?this.onconnect(e.data.sid,e.data.pid):this.emitReserved("connect_error",new Error("It seems you are trying to reach a Socket.IO server in v2.x with a v3.x client, but they are not compatible (more information here: https://socket.io/docs/v3/migrating-from-2-x-to-3-0/)"));break;case _.EVENT:case _.BINARY_EVENT:this.onevent(e);break;case _.ACK:case _.BINARY_ACK:this.onack(e);break;case _.DISCONNECT:this.ondisconnect();break;case _.CONNECT_ERROR:this.destroy();let n=new Error(e.data.message);n.data=e.data.data,this.emitReserved("connect_error",n);break}}onevent(e){let s=e.data||[];e.id!=null&&s.push(this.ack(e.id)),this.connected?this.emitEvent(s):this.receiveBuffer.push(Object.freeze(s))}emitEvent(e){if(this._anyListeners&&this._anyListeners.length){let s=this._anyListeners.slice();for(let n of s)n.apply(this,e)}super.emit.apply(this,e),this._pid&&e.length&&typeof e[e.length-1]=="string"&&(this._lastOffset=e[e.length-1])}ack(e){let s=this,n=!1;return function(...o){n||(n=!0,s.packet({type:_.ACK,id:e,data:o}))}}onack(e){let s=this.acks[e.id];typeof s=="function"&&(delete this.acks[e.id],s.withError&&e.data.unshift(null),s.apply(this,e.data))}onconnect(e,s){this.id=e,this.recovered=s&&this._pid===s,this._pid=s,this.connected=!0,this.emitBuffered(),this._drainQueue(!0),this.emitReserved("connect")}emitBuffered(){this.receiveBuffer.forEach(e=>this.emitEvent(e)),this.receiveBuffer=[],this.sendBuffer.forEach(e=>{this.notifyOutgoingListeners(e),this.packet(e)}),this.sendBuffer=[]}ondisconnect(){this.destroy(),this.onclose("io server disconnect")}destroy(){this.subs&&(this.subs.forEach(e=>e()),this.subs=void 0),this.io._destroy(this)}disconnect(){return this.connected&&this.packet({type:_.DISCONNECT}),this.destroy(),this.connected&&this.onclose("io client disconnect"),this}close(){return this.disconnect()}compress(e){return this.flags.compress=e,this}get volatile(){return this.flags.volatile=!0,this}timeout(e){return this.flags.timeout=e,this}onAny(e){return this._anyListeners=this._anyListeners||[],this._anyListeners.push(e),this}prependAny(e){return this._anyListeners=this._anyListeners||[],this._anyListeners.unshift(e),this}offAny(e){if(!this._anyListeners)return this;if(e){let s=this._anyListeners;for(let n=0;n<s.length;n++)if(e===s[n])return s.splice(n,1),this}else this._anyListeners=[];return this}listenersAny(){return this._anyListeners||[]}onAnyOutgoing(e){return this._anyOutgoingListeners=this._anyOutgoingListeners||[],this._anyOutgoingListeners.push(e),this}prependAnyOutgoing(e){return this._anyOutgoingListeners=this._anyOutgoingListeners||[],this._anyOutgoingListeners.unshift(e),this}offAnyOutgoing(e){if(!this._anyOutgoingListeners)return this;if(e){let s=this._anyOutgoingListeners;for(let n=0;n<s.length;n++)if(e===s[n])return s.splice(n,1),this}else this._anyOutgoingListeners=[];return this}listenersAnyOutgoing(){return this._anyOutgoingListeners||[]}notifyOutgoingListeners(e){if(this._anyOutgoingListeners&&this._anyOutgoingListeners.length){let s=this._anyOutgoingListeners.slice();for(let n of s)n.apply(this,e.data)}}};function me(t){t=t||{},this.ms=t.min||100,this.max=t.max||1e4,this.factor=t.factor||2,this.jitter=t.jitter>0&&t.jitter<=1?t.jitter:0,this.attempts=0}me.prototype.duration=function(){var t=this.ms*Math.pow(this.factor,this.attempts++);if(this.jitter){var e=Math.random(),s=Math.floor(e*this.jitter*t);t=(Math.floor(e*10)&1)==0?t-s:t+s}return Math.min(t,this.max)|0};me.prototype.reset=function(){this.attempts=0};me.prototype.setMin=function(t){this.ms=t};me.prototype.setMax=function(t){this.max=t};me.prototype.setJitter=function(t){this.jitter=t};var Ne=class extends E{constructor(e,s){var n;super(),this.nsps={},this.subs=[],e&&typeof e=="object"&&(s=e,e=void 0),s=s||{},s.path=s.path||"/socket.io",this.opts=s,ee(this,s),this.reconnection(s.reconnection!==!1),this.reconnectionAttempts(s.reconnectionAttempts||1/0),this.reconnectionDelay(s.reconnectionDelay||1e3),this.reconnectionDelayMax(s.reconnectionDelayMax||5e3),this.randomizationFactor((n=s.randomizationFactor)!==null&&n!==void 0?n:.5),this.backoff=new me({min:this.reconnectionDelay(),max:this.reconnectionDelayMax(),jitter:this.randomizationFactor()}),this.timeout(s.timeout==null?2e4:s.timeout),this._readyState="closed",this.uri=e;let o=s.parser||Ys;this.encoder=new o.Encoder,this.decoder=new o.Decoder,this._autoConnect=s.autoConnect!==!1,this._autoConnect&&this.open()}reconnection(e){return arguments.length?(this._reconnection=!!e,e||(this.skipReconnect=!0),this):this._reconnection}reconnectionAttempts(e){return e===void 0?this._reconnectionAttempts:(this._reconnectionAttempts=e,this)}reconnectionDelay(e){var s;return e===void 0?this._reconnectionDelay:(this._reconnectionDelay=e,(s=this.backoff)===null||s===void 0||s.setMin(e),this)}randomizationFactor(e){var s;return e===void 0?this._randomizationFactor:(this._randomizationFactor=e,(s=this.backoff)===null||s===void 0||s.setJitter(e),this)}reconnectionDelayMax(e){var s;return e===void 0?this._reconnectionDelayMax:(this._reconnectionDelayMax=e,(s=this.backoff)===null||s===void 0||s.setMax(e),this)}timeout(e){return arguments.length?(this._timeout=e,this):this._timeout}maybeReconnectOnOpen(){!this._reconnecting&&this._reconnection&&this.backoff.attempts===0&&this.reconnect()}open(e){if(~this._readyState.indexOf("open"))return this;this.engine=new fe(this.uri,this.opts);let s=this.engine,n=this;this._readyState="opening",this.skipReconnect=!1;let o=H(s,"open",function(){n.onopen(),e&&e()}),r=l=>{this.cleanup(),this._readyState="closed",this.emitReserved("error",l),e?e(l):this.maybeReconnectOnOpen()},i=H(s,"error",r);if(this._timeout!==!1){let l=this._timeout,c=this.setTimeoutFn(()=>{o(),r(new Error("timeout")),s.close()},l);this.opts.autoUnref&&c.unref(),this.subs.push(()=>{this.clearTimeoutFn(c)})}return this.subs.push(o),this.subs.push(i),this}connect(e){return this.open(e)}onopen(){this.cleanup(),this._readyState="open",this.emitReserved("open");let e=this.engine;this.subs.push(H(e,"ping",this.onping.bind(this)),H(e,"data",this.ondata.bind(this)),H(e,"error",this.onerror.bind(this)),H(e,"close",this.onclose.bind(this)),H(this.decoder,"decoded",this.ondecoded.bind(this)))}onping(){this.emitReserved("ping")}ondata(e){try{this.decoder.add(e)}catch(s){this.onclose("parse error",s)}}ondecoded(e){Z(()=>{this.emitReserved("packet",e)},this.setTimeoutFn)}onerror(e){this.emitReserved("error",e)}socket(e,s){let n=this.nsps[e];return n?this._autoConnect&&!n.active&&n.connect():(n=new Oe(this,e,s),this.nsps[e]=n),n}_destroy(e){let s=Object.keys(this.nsps);for(let n of s)if(this.nsps[n].active)return;this._close()}_packet(e){let s=this.encoder.encode(e);for(let n=0;n<s.length;n++)this.engine.write(s[n],e.options)}cleanup(){this.subs.forEach(e=>e()),this.subs.length=0,this.decoder.destroy()}_close(){this.skipReconnect=!0,this._reconnecting=!1,this.onclose("forced close")}disconnect(){return this._close()}onclose(e,s){var n;this.cleanup(),(n=this.engine)===null||n===void 0||n.close(),this.backoff.reset(),this._readyState="closed",this.emitReserved("close",e,s),this._reconnection&&!this.skipReconnect&&this.reconnect()}reconnect(){if(this._reconnecting||this.skipReconnect)return this;let e=this;if(this.backoff.attempts>=this._reconnectionAttempts)this.backoff.reset(),this.emitReserved("reconnect_failed"),this._reconnecting=!1;else{let s=this.backoff.duration();this._reconnecting=!0;let n=this.setTimeoutFn(()=>{e.skipReconnect||(this.emitReserved("reconnect_attempt",e.backoff.attempts),!e.skipReconnect&&e.open(o=>{o?(e._reconnecting=!1,e.reconnect(),this.emitReserved("reconnect_error",o)):e.onreconnect()}))},s);this.opts.autoUnref&&n.unref(),this.subs.push(()=>{this.clearTimeoutFn(n)})}}onreconnect(){let e=this.backoff.attempts;this._reconnecting=!1,this.backoff.reset(),this.emitReserved("reconnect",e)}};var it={};function at(t,e){typeof t=="object"&&(e=t,t=void 0),e=e||{};let s=Ao(t,e.path||"/socket.io"),n=s.source,o=s.id,r=s.path,i=it[o]&&r in it[o].nsps,l=e.forceNew||e["force new connection"]||e.multiplex===!1||i,c;return l?c=new Ne(n,e):(it[o]||(it[o]=new Ne(n,e)),c=it[o]),s.query&&!e.query&&(e.query=s.queryKey),c.socket(s.path,e)}Object.assign(at,{Manager:Ne,Socket:Oe,io:at,connect:at});function Ro(t,e){let s=new Set,n=r=>{if(s.has(r))return r;let i=Array.isArray(r)?[...r]:{...r};return s.add(i),i},o=n({"":t});for(let{op:r,path:i,value:l}of e){let c=i.split("/").map(f=>f.includes("~")?f.replaceAll("~1","/").replaceAll("~0","~"):f),d=c.pop(),h=o;for(let f of c)h[f]=n(h[f]),h=h[f];r==="remove"?delete h[d]:d==="-"&&Array.isArray(h)?h.push(l):h[d]=l}return o[""]}var ct=document.documentElement.dataset.bundle;function Dt(){dispatchEvent(new Event("incomplete"))}var Po=1e3,Bo=2500,va=6e3,_a=3e3,ka=16e3,qt={transports:["websocket","polling"],tryAllTransports:!0,timeout:3e3},Io={transports:["polling","websocket"],tryAllTransports:!1,timeout:8e3},Mt=class{constructor({role:e,code:s},n){this.views={},this.refusal="",this.onChange=n,this.synced=!1,this.numbers={},this.unanswered=new Map,this.clock={ms:0,at:0},this.waitingSince=null,this.route=qt,this.socket=at({auth:o=>o({role:e,code:s&&(this.views.class?.code??s),bundle:ct}),...this.route,reconnectionDelay:500,reconnectionDelayMax:3e3}),this.socket.on("news",({views:o,answers:r})=>{for(let i of o)this.receiveView(i);for(let i of r)this.receiveAnswer(i);n()}),this.socket.on("connect",()=>{this.refusal="",this.waitingSince=null}),this.socket.on("disconnect",o=>{this.synced=!1,this.clock={ms:this.now(),at:Number.POSITIVE_INFINITY},this.tryNext(qt),o==="io server disconnect"&&this.socket.connect(),n()}),this.socket.on("connect_error",o=>{let{code:r,retry:i}=o.data??{};this.socket.active||(this.refusal=o.message),r==="outdated"&&Dt(),i&&setTimeout(()=>this.socket.connect(),_a*(.5+Math.random())),this.socket.active&&(o.message==="timeout"||this.route===Io)&&this.changeTransport(),n()}),document.addEventListener("visibilitychange",()=>document.hidden||this.resync()),addEventListener("offline",()=>this.resync()),addEventListener("online",()=>this.resync()),setInterval(()=>this.chase(),Po/2)}get online(){return this.synced&&this.silence()<Bo}now(){let e=Math.max(0,this.silence()-Bo),s=Math.max(0,performance.now()-this.clock.at-e);return this.clock.ms+s*(this.views.class?.clock_rate??0)}send(e){let s=crypto.getRandomValues(new Uint32Array(3)).join("-"),n=(r,i)=>Promise.resolve({id:s,ok:!1,code:r,message:`${i} That was not sent.`});if(!this.online)return n("offline","You are offline.");if(JSON.stringify(e).length>ka)return n("too_large","It is too long.");let o={id:s,hand:this.views.class.hand?.number??0,ms:Math.round(this.now()),...e};return this.socket.emit("command",o),this.waitingSince??=performance.now(),new Promise(r=>this.unanswered.set(s,{message:o,sentAt:performance.now(),resolve:r}))}resync(){this.socket.connected?(this.waitingSince??=performance.now(),this.socket.emit("resync")):this.socket.active&&this.reconnect()}silence(){return this.waitingSince===null?0:performance.now()-this.waitingSince}reconnect(){this.socket.disconnect().connect(),this.waitingSince=null}tryNext(e){this.route=e,Object.assign(this.socket.io.opts,e),this.socket.io.timeout(e.timeout)}changeTransport(){this.tryNext(this.route===qt?Io:qt),setTimeout(()=>this.socket.active&&this.reconnect())}chase(){if(this.socket.connected){if(this.silence()>va)return this.reconnect();for(let e of this.unanswered.values())performance.now()-e.sentAt<Po||(e.sentAt=performance.now(),this.waitingSince??=e.sentAt,this.socket.emit("command",e.message));this.online||this.onChange()}}receiveView({name:e,n:s,ms:n,whole:o,patch:r}){if(!o&&s!==this.numbers[e]+1)return this.resync();this.views[e]=o??Ro(this.views[e],r),this.numbers[e]=s,this.clock={ms:n,at:performance.now()},o&&e==="class"&&(this.synced=!0,this.waitingSince=null)}receiveAnswer(e){this.waitingSince=null,this.unanswered.get(e.id)?.resolve(e),this.unanswered.delete(e.id)}};var Qs=globalThis,Lo=t=>t,Ft=Qs.trustedTypes,Do=Ft?Ft.createPolicy("lit-html",{createHTML:t=>t}):void 0,Xs="$lit$",se=`lit$${Math.random().toFixed(9).slice(2)}$`,Zs="?"+se,xa=`<${Zs}>`,be=document,ut=()=>be.createComment(""),dt=t=>t===null||typeof t!="object"&&typeof t!="function",en=Array.isArray,jo=t=>en(t)||typeof t?.[Symbol.iterator]=="function",zs=`[ 	
\f\r]`,lt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,qo=/-->/g,Mo=/>/g,pe=RegExp(`>|${zs}(?:([^\\s"'>=/]+)(${zs}*=${zs}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Fo=/'/g,Ho=/"/g,Vo=/^(?:script|style|textarea|title)$/i,tn=t=>(e,...s)=>({_$litType$:t,strings:e,values:s}),a=tn(1),Aa=tn(2),sh=tn(3),I=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Uo=new WeakMap,ge=be.createTreeWalker(be,129);function Wo(t,e){if(!en(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return Do!==void 0?Do.createHTML(e):e}var Go=(t,e)=>{let s=t.length-1,n=[],o,r=e===2?"<svg>":e===3?"<math>":"",i=lt;for(let l=0;l<s;l++){let c=t[l],d,h,f=-1,p=0;for(;p<c.length&&(i.lastIndex=p,h=i.exec(c),h!==null);)p=i.lastIndex,i===lt?h[1]==="!--"?i=qo:h[1]!==void 0?i=Mo:h[2]!==void 0?(Vo.test(h[2])&&(o=RegExp("</"+h[2],"g")),i=pe):h[3]!==void 0&&(i=pe):i===pe?h[0]===">"?(i=o??lt,f=-1):h[1]===void 0?f=-2:(f=i.lastIndex-h[2].length,d=h[1],i=h[3]===void 0?pe:h[3]==='"'?Ho:Fo):i===Ho||i===Fo?i=pe:i===qo||i===Mo?i=lt:(i=pe,o=void 0);let m=i===pe&&t[l+1].startsWith("/>")?" ":"";r+=i===lt?c+xa:f>=0?(n.push(d),c.slice(0,f)+Xs+c.slice(f)+se+m):c+se+(f===-2?l:m)}return[Wo(t,r+(t[s]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),n]},ht=class t{constructor({strings:e,_$litType$:s},n){let o;this.parts=[];let r=0,i=0,l=e.length-1,c=this.parts,[d,h]=Go(e,s);if(this.el=t.createElement(d,n),ge.currentNode=this.el.content,s===2||s===3){let f=this.el.content.firstChild;f.replaceWith(...f.childNodes)}for(;(o=ge.nextNode())!==null&&c.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let f of o.getAttributeNames())if(f.endsWith(Xs)){let p=h[i++],m=o.getAttribute(f).split(se),b=/([.?@])?(.*)/.exec(p);c.push({type:1,index:r,name:b[2],strings:m,ctor:b[1]==="."?Ut:b[1]==="?"?jt:b[1]==="@"?Vt:$e}),o.removeAttribute(f)}else f.startsWith(se)&&(c.push({type:6,index:r}),o.removeAttribute(f));if(Vo.test(o.tagName)){let f=o.textContent.split(se),p=f.length-1;if(p>0){o.textContent=Ft?Ft.emptyScript:"";for(let m=0;m<p;m++)o.append(f[m],ut()),ge.nextNode(),c.push({type:2,index:++r});o.append(f[p],ut())}}}else if(o.nodeType===8)if(o.data===Zs)c.push({type:2,index:r});else{let f=-1;for(;(f=o.data.indexOf(se,f+1))!==-1;)c.push({type:7,index:r}),f+=se.length-1}r++}}static createElement(e,s){let n=be.createElement("template");return n.innerHTML=e,n}};function ye(t,e,s=t,n){if(e===I)return e;let o=n!==void 0?s._$Co?.[n]:s._$Cl,r=dt(e)?void 0:e._$litDirective$;return o?.constructor!==r&&(o?._$AO?.(!1),r===void 0?o=void 0:(o=new r(t),o._$AT(t,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(e=ye(t,o._$AS(t,e.values),o,n)),e}var Ht=class{constructor(e,s){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:s},parts:n}=this._$AD,o=(e?.creationScope??be).importNode(s,!0);ge.currentNode=o;let r=ge.nextNode(),i=0,l=0,c=n[0];for(;c!==void 0;){if(i===c.index){let d;c.type===2?d=new Re(r,r.nextSibling,this,e):c.type===1?d=new c.ctor(r,c.name,c.strings,this,e):c.type===6&&(d=new Wt(r,this,e)),this._$AV.push(d),c=n[++l]}i!==c?.index&&(r=ge.nextNode(),i++)}return ge.currentNode=be,o}p(e){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(e,n,s),s+=n.strings.length-2):n._$AI(e[s])),s++}},Re=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,s,n,o){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=e,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,s=this._$AM;return s!==void 0&&e?.nodeType===11&&(e=s.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,s=this){e=ye(this,e,s),dt(e)?e===u||e==null||e===""?(this._$AH!==u&&this._$AR(),this._$AH=u):e!==this._$AH&&e!==I&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):jo(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==u&&dt(this._$AH)?this._$AA.nextSibling.data=e:this.T(be.createTextNode(e)),this._$AH=e}$(e){let{values:s,_$litType$:n}=e,o=typeof n=="number"?this._$AC(e):(n.el===void 0&&(n.el=ht.createElement(Wo(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===o)this._$AH.p(s);else{let r=new Ht(o,this),i=r.u(this.options);r.p(s),this.T(i),this._$AH=r}}_$AC(e){let s=Uo.get(e.strings);return s===void 0&&Uo.set(e.strings,s=new ht(e)),s}k(e){en(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let r of e)o===s.length?s.push(n=new t(this.O(ut()),this.O(ut()),this,this.options)):n=s[o],n._$AI(r),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(e=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);e!==this._$AB;){let n=Lo(e).nextSibling;Lo(e).remove(),e=n}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},$e=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,s,n,o,r){this.type=1,this._$AH=u,this._$AN=void 0,this.element=e,this.name=s,this._$AM=o,this.options=r,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=u}_$AI(e,s=this,n,o){let r=this.strings,i=!1;if(r===void 0)e=ye(this,e,s,0),i=!dt(e)||e!==this._$AH&&e!==I,i&&(this._$AH=e);else{let l=e,c,d;for(e=r[0],c=0;c<r.length-1;c++)d=ye(this,l[n+c],s,c),d===I&&(d=this._$AH[c]),i||=!dt(d)||d!==this._$AH[c],d===u?e=u:e!==u&&(e+=(d??"")+r[c+1]),this._$AH[c]=d}i&&!o&&this.j(e)}j(e){e===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},Ut=class extends $e{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===u?void 0:e}},jt=class extends $e{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==u)}},Vt=class extends $e{constructor(e,s,n,o,r){super(e,s,n,o,r),this.type=5}_$AI(e,s=this){if((e=ye(this,e,s,0)??u)===I)return;let n=this._$AH,o=e===u&&n!==u||e.capture!==n.capture||e.once!==n.once||e.passive!==n.passive,r=e!==u&&(n===u||o);o&&this.element.removeEventListener(this.name,this,n),r&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},Wt=class{constructor(e,s,n){this.element=e,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(e){ye(this,e)}},Ko={M:Xs,P:se,A:Zs,C:1,L:Go,R:Ht,D:jo,V:ye,I:Re,H:$e,N:jt,U:Vt,B:Ut,F:Wt},Ta=Qs.litHtmlPolyfillSupport;Ta?.(ht,Re),(Qs.litHtmlVersions??=[]).push("3.3.3");var sn=(t,e,s)=>{let n=s?.renderBefore??e,o=n._$litPart$;if(o===void 0){let r=s?.renderBefore??null;n._$litPart$=o=new Re(e.insertBefore(ut(),r),r,void 0,s??{})}return o._$AI(t),o};var G={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},ne=t=>(...e)=>({_$litDirective$:t,values:e}),z=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,s,n){this._$Ct=e,this._$AM=s,this._$Ci=n}_$AS(e,s){return this.update(e,s)}update(e,s){return this.render(...s)}};var Sa={},nn=ne(class extends z{constructor(){super(...arguments),this.ot=Sa}render(t,e){return e()}update(t,[e,s]){if(Array.isArray(e)){if(Array.isArray(this.ot)&&this.ot.length===e.length&&e.every((n,o)=>n===this.ot[o]))return I}else if(this.ot===e)return I;return this.ot=Array.isArray(e)?Array.from(e):e,this.render(e,s)}});var{I:Ea}=Ko,Jo=t=>t;var Gt=t=>t.strings===void 0,Yo=()=>document.createComment(""),Pe=(t,e,s)=>{let n=t._$AA.parentNode,o=e===void 0?t._$AB:e._$AA;if(s===void 0){let r=n.insertBefore(Yo(),o),i=n.insertBefore(Yo(),o);s=new Ea(r,i,t,t.options)}else{let r=s._$AB.nextSibling,i=s._$AM,l=i!==t;if(l){let c;s._$AQ?.(t),s._$AM=t,s._$AP!==void 0&&(c=t._$AU)!==i._$AU&&s._$AP(c)}if(r!==o||l){let c=s._$AA;for(;c!==r;){let d=Jo(c).nextSibling;Jo(n).insertBefore(c,o),c=d}}}return s},le=(t,e,s=t)=>(t._$AI(e,s),t),Ca={},Kt=(t,e=Ca)=>t._$AH=e,zo=t=>t._$AH,Jt=t=>{t._$AR(),t._$AA.remove()};var K=ne(class extends z{constructor(t){if(super(t),t.type!==G.PROPERTY&&t.type!==G.ATTRIBUTE&&t.type!==G.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Gt(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[e]){if(e===I||e===u)return e;let s=t.element,n=t.name;if(t.type===G.PROPERTY){if(e===s[n])return I}else if(t.type===G.BOOLEAN_ATTRIBUTE){if(!!e===s.hasAttribute(n))return I}else if(t.type===G.ATTRIBUTE&&s.getAttribute(n)===e+"")return I;return Kt(t),e}});var ft=(t,e)=>{let s=t._$AN;if(s===void 0)return!1;for(let n of s)n._$AO?.(e,!1),ft(n,e);return!0},Yt=t=>{let e,s;do{if((e=t._$AM)===void 0)break;s=e._$AN,s.delete(t),t=e}while(s?.size===0)},Qo=t=>{for(let e;e=t._$AM;t=e){let s=e._$AN;if(s===void 0)e._$AN=s=new Set;else if(s.has(t))break;s.add(t),Ra(e)}};function Oa(t){this._$AN!==void 0?(Yt(this),this._$AM=t,Qo(this)):this._$AM=t}function Na(t,e=!1,s=0){let n=this._$AH,o=this._$AN;if(o!==void 0&&o.size!==0)if(e)if(Array.isArray(n))for(let r=s;r<n.length;r++)ft(n[r],!1),Yt(n[r]);else n!=null&&(ft(n,!1),Yt(n));else ft(this,t)}var Ra=t=>{t.type==G.CHILD&&(t._$AP??=Na,t._$AQ??=Oa)},zt=class extends z{constructor(){super(...arguments),this._$AN=void 0}_$AT(e,s,n){super._$AT(e,s,n),Qo(this),this.isConnected=e._$AU}_$AO(e,s=!0){e!==this.isConnected&&(this.isConnected=e,e?this.reconnected?.():this.disconnected?.()),s&&(ft(this,e),Yt(this))}setValue(e){if(Gt(this._$Ct))this._$Ct._$AI(e,this);else{let s=[...this._$Ct._$AH];s[this._$Ci]=e,this._$Ct._$AI(s,this,0)}}disconnected(){}reconnected(){}};var on=new WeakMap,rn=ne(class extends zt{render(t){return u}update(t,[e]){let s=e!==this.G;return s&&this.rt(void 0),(s||this.lt!==this.ct)&&(this.G=e,this.ht=t.options?.host,this.rt(this.ct=t.element)),u}rt(t){if(this.G!==void 0)if(this.isConnected||(t=void 0),typeof this.G=="function"){let e=this.ht??globalThis,s=on.get(e);s===void 0&&(s=new WeakMap,on.set(e,s)),s.get(this.G)!==void 0&&this.G.call(this.ht,void 0),s.set(this.G,t),t!==void 0&&this.G.call(this.ht,t)}else this.G.value=t}get lt(){return typeof this.G=="function"?on.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}});var Xo=(t,e,s)=>{let n=new Map;for(let o=e;o<=s;o++)n.set(t[o],o);return n},v=ne(class extends z{constructor(t){if(super(t),t.type!==G.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,s){let n;s===void 0?s=e:e!==void 0&&(n=e);let o=[],r=[],i=0;for(let l of t)o[i]=n?n(l,i):i,r[i]=s(l,i),i++;return{values:r,keys:o}}render(t,e,s){return this.dt(t,e,s).values}update(t,[e,s,n]){let o=zo(t),{values:r,keys:i}=this.dt(e,s,n);if(!Array.isArray(o))return this.ut=i,r;let l=this.ut??=[],c=[],d,h,f=0,p=o.length-1,m=0,b=r.length-1;for(;f<=p&&m<=b;)if(o[f]===null)f++;else if(o[p]===null)p--;else if(l[f]===i[m])c[m]=le(o[f],r[m]),f++,m++;else if(l[p]===i[b])c[b]=le(o[p],r[b]),p--,b--;else if(l[f]===i[b])c[b]=le(o[f],r[b]),Pe(t,c[b+1],o[f]),f++,b--;else if(l[p]===i[m])c[m]=le(o[p],r[m]),Pe(t,o[f],o[p]),p--,m++;else if(d===void 0&&(d=Xo(i,m,b),h=Xo(l,f,p)),d.has(l[f]))if(d.has(l[p])){let k=h.get(i[m]),w=k!==void 0?o[k]:null;if(w===null){let T=Pe(t,o[f]);le(T,r[m]),c[m]=T}else c[m]=le(w,r[m]),Pe(t,o[f],w),o[k]=null;m++}else Jt(o[p]),p--;else Jt(o[f]),f++;for(;m<=b;){let k=Pe(t,c[b+1]);le(k,r[m]),c[m++]=k}for(;f<=p;){let k=o[f++];k!==null&&Jt(k)}return this.ut=i,Kt(t,c),I}});var an=!1,Zo;function er(t){t!==an&&(an=t,tr())}function tr(){Zo?.then(t=>t?.release()),Zo=an&&!document.hidden?navigator.wakeLock?.request("screen").catch(()=>null):void 0}document.addEventListener("visibilitychange",tr);var Pa=200,Ba=5e3,Qt=class{constructor(e,s){this.role=e,this.screen=s,this.dialog=null,this.covered=null,this.back=new _t(()=>this.closeDialog()),this.lastNotice=null,this.drawing=!1,this.link=new Mt({role:e,code:document.documentElement.dataset.code},()=>this.draw()),setInterval(()=>(this.views.class?.clock_rate||this.lastNotice)&&this.draw(),Pa),this.draw()}get views(){return this.link.views}get notice(){let e=this.lastNotice;return e&&e.kind!=="pending"&&performance.now()-e.at>Ba&&(this.lastNotice=null),this.lastNotice}get problem(){return this.notice?.kind==="refused"?this.notice.text:""}say(e,s){this.lastNotice=e?{text:e,kind:s,at:performance.now()}:null,this.draw()}async send(e,{pending:s="",done:n=""}={}){this.say(s,"pending");let o=await this.link.send(e);return this.say(o.ok?n:o.message??"",o.ok?"done":"refused"),o}show(e){this.dialog=e,this.covered=null,e&&(this.lastNotice=null),this.draw()}showOver(e){let s=this.dialog;this.show(e),this.covered=s}closeDialog(){this.show(this.covered)}draw(){this.drawing||(this.drawing=!0,requestAnimationFrame(()=>{this.drawing=!1;let e=this.link.online&&!["closed","ended"].includes(this.views.class.phase);er(e&&this.role!=="phone");let[s,n]=[this.page(),document.getElementById("app")];Zn(()=>sn(s,n),!!this.dialog),this.back.follow(this.dialog?1+ +!!this.covered:0)}))}page(){if(this.link.refusal)return cn("Pit cannot connect",this.link.refusal);if(!this.views.class)return cn("Connecting\u2026","This should take only a moment.");if(this.views.class.phase==="closed"&&this.role!=="phone"){let[e,s]=this.role==="console"?["/console#past","See all classes"]:["/","Type the code on the projector"];return cn("This class is not running",a`<a href=${e}>${s}</a>`)}return a`${this.screen(this)}${this.dialog?.(this)}`}};function cn(t,e){return a`<main class="sheet" tabindex="-1"><h1>${t}</h1><p>${e}</p></main>`}function sr(t){let e=t.filter(s=>s.in_story).length;return t.flatMap((s,n)=>{let{game:o,topic:r,in_story:i,call:l}=s,c=t.slice(0,n+1).filter(f=>f.game===o&&f.topic===r),d=[o,r,c.length>1&&c.length].filter(Boolean).join("-"),h=l?["ask","votes","answer","face_up"]:["ask","answer"];return h.map((f,p)=>({slide:s,stage:f,number:n+1,place:i?`${n+1} of ${e}`:`extra ${n+1-e} of ${t.length-e}`,name:p?`${d}.${f}`:d,more:n+1===e&&p===h.length-1?t.length-e:0}))})}function nr(t,e,s){return`/debrief/${t}/slides.json?${new URLSearchParams({topics:e,game:s})}`}var Ia=new Intl.NumberFormat("en");function S(t){return`${t<0?"\u2212":""}${Ia.format(Math.abs(t))}`}function Be(t){let e=t%100?2:0,s=(Math.abs(t)/100).toLocaleString("en",{minimumFractionDigits:e});return`${t<0?"\u2212":""}$${s}`}function or(t){return`${t>0?"+":""}${Be(t)}`}function ln(t){let e=Math.max(0,Math.ceil(t/1e3));return`${Math.floor(e/60)}:${String(e%60).padStart(2,"0")}`}function rr(t){return`${t}${{one:"st",two:"nd",few:"rd"}[new Intl.PluralRules("en",{type:"ordinal"}).select(t)]??"th"}`}function y(t,e){return`${S(t)} ${e}${t===1?"":"s"}`}function Xt(t){return t.replace(/(.{4})(?=.)/g,"$1 ")}function Zt(t){return t?` (${t==="program"?t:"bot"})`:""}function ir(t){let e={weekday:"short",day:"numeric",month:"short"};return new Date(t*1e3).toLocaleString(void 0,{...e,hour:"numeric",minute:"2-digit",timeZoneName:"short"})}function L(t){return Object.values(t.people.students).filter(e=>e.status==="in")}function un(t){return L(t).filter(e=>!e.away&&!e.bot)}function M(t){let{rules:e,split:s}=t.class.after_bell??t.class;return{rules:e,split:s}}function N(t){return t.class.phase==="countdown"||t.class.phase==="playing"}function D(t){return t.class.settings.dealing!=="instructor"&&t.class.phase!=="ended"}function mt(t){return t.class.settings.dealing==="alone"&&D(t)&&!t.hosted_tables.past_deadline}function R(t){return t.hosted_tables.tables.filter(e=>e.phase!=="lobby")}function La({hands_each:t,closes_at:e}){return[...t?[`${y(t,"hand")} each`]:[],...e?[`until ${ir(e)}`]:[]]}function ar(t){return t.hosted_tables.past_deadline?["the deadline has passed"]:La(t.class.settings)}var cr="profit a hand, counting three extra hands at $0";function lr(t){return Object.values(t.people.students).filter(s=>s.rank).sort((s,n)=>Number(s.rank)-Number(n.rank))}function we(t){return Object.values(t.floor).filter(e=>e.hand===t.class.hand?.number)}function ur(t){let e=t.views.class.phase==="playing"?we(t.views).map(s=>s.bell_ms):[];return Math.max(0,...e)-t.link.now()}function pt(t){return t.final?"The final":t.practice?`Practice hand ${t.number}`:`Hand ${t.number}`}var es=(t,e)=>e?"/console":`/console?class=${t}`;function dr(t){let e=`/join/${t.code}/qr.svg?for=${encodeURIComponent(t.address)}`;return a`<img class="qr" src=${e} alt="QR code for ${t.url}">`}var hr={name:"",about:""};function Da({call:t,moment:e}){return t&&e?`call ${e.hand}.${e.table}.${e.trade}`:""}async function fr(t,e){let[{views:s},n]=[t,hr],o={name:e?.name??"",about:e?Da(e.slide):""};if(!t.online||!s.join?.may_control||o.name===n.name&&o.about===n.about)return;hr=o;let{current:r}=s.question;if(e?.slide.call&&e.stage==="ask"&&qa(s)){let{ask:i,call:l}=e.slide,c=l.own.map(({label:d,cards:h})=>`${d}: ${h.map(f=>f||"?").join(" ")}`).join(`

`);await t.send({type:"ask_room",title:i,text:c,choices:l.choices,about:o.about})}else o.about&&r?.about===o.about?r.result||await t.send({type:"set_poll",step:r.step,closed:!0}):n.about&&r?.about===n.about&&await t.send({type:"end_question",step:r.step})}function qa(t){let{phase:e,settings:s}=t.class,n=N(t)||R(t).length&&!t.hosted_tables.paused;return e!=="ended"&&s.dealing!=="alone"&&!n&&L(t).some(o=>!o.bot&&!o.away)}var Ma="a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary";customElements.define("pit-dialog",class extends HTMLElement{content=void 0;connectedCallback(){this.addEventListener("keydown",t=>t.key==="Tab"&&this.wrapFocus(t))}set showing(t){t!==this.content&&(this.content=t,this.scrollTop=0,queueMicrotask(()=>(this.querySelector("[data-focus]")??this).focus()))}wrapFocus(t){let e=Array.from(this.querySelectorAll(Ma));t.shiftKey&&e.reverse(),(t.target===e[e.length-1]||t.target===this)&&(t.preventDefault(),e[0].focus())}});function x(t,e,s){let n=()=>t.show(null);return a`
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
    </div>`}function $(t,e,s){let{code:n}=t.views.class,o="",r=()=>{t.views.class.code!==n&&(o||="Another class has been opened since you were asked.");let l=o||(typeof e=="function"?e():e);return typeof l=="string"&&(o=l),l},i=l=>()=>{if(typeof r()=="string")return t.draw();t.show(null),l()};t.show(()=>{let l=r();return typeof l=="string"?x(t,"Nothing was done",a`<p role="alert">${l}</p>`):x(t,l.question,a`
        <p>${l.detail}</p>
        <div class="row">
          <button class="primary" ?data-focus=${!l.careful} @click=${i(s)}>${l.yes}</button>
          ${l.instead?a`<button @click=${i(l.instead.run)}>${l.instead.label}</button>`:u}
          <button ?data-focus=${l.careful} @click=${()=>t.show(null)}>Cancel</button>
        </div>`)})}function J(t){return a`<p class="problem" role="alert">${t.problem||u}</p>`}function P(t){return e=>{e.preventDefault();let s={};new FormData(e.target).forEach((n,o)=>{s[o]=String(n)}),t(s)}}var Fa=3e3,Ha=50;async function pr(t,e,s){for(;e();){let n=s?.views.analysis,o=await fetch(t).catch(()=>null);if((o?.headers.get("Pit-Bundle")??ct)!==ct)return Dt(),null;let r=await o?.json().catch(()=>null);if(o&&o.status!==202&&e()){if(o.ok&&r)return r;throw new Error(r?.message??"Pit could not work this out. The window that it runs in says why.")}let i=()=>s?.online&&s.views.class.phase!=="closed"&&s.views.analysis===n;for(;o&&i()&&e();)await mr(Ha);await mr(r?.retry_ms??Fa)}return null}function mr(t){return new Promise(e=>setTimeout(e,t*(.25+1.5*Math.random())))}var Ua={question:"Finish the lesson?",detail:"Phones can no longer answer. The console has the report under Results, and grades under Roster.",yes:"Finish the lesson"},Ie={step:"",moment:"",beats:null};function Le(t){let{lesson:e,class:s}=t.views;return e?.lesson&&(s.phase==="lobby"||s.phase==="results")?e:null}function ts(t){let{lesson:e,analysis:s,class:n}=t.views;if(e.kind!=="debrief")return[];let o=JSON.stringify([n.code,n.finished_hands,e.step,e.topics,e.game]),r=JSON.stringify([o,s.runs_ended,Object.values(t.views.people.students).map(({name:i})=>i)]);if(r!==Ie.moment){let i={step:o,moment:r,beats:o===Ie.step?Ie.beats:null};Ie=i,pr(nr(n.code,e.topics.join(),e.game),()=>Ie===i,t.link).catch(l=>(t.say(l.message,"refused"),{slides:[]})).then(l=>{l&&(i.beats=sr(l.slides??[])),t.draw()})}return Ie.beats}function ve(t){let e=Le(t),s=e&&!e.showing_hand?ts(t):null;return s?.[Math.min(t.views.lesson.slide,s.length-1)]}function gr(t){fr(t.link,ve(t))}function br(t){let{moves:e,step:s,slide:n,practising:o}=t.views.lesson,r=ts(t),i=h=>({type:"show_slide",step:s,slide:n+h}),l=(h,f,p)=>{let m=()=>t.send(p);return{label:h,key:f,run:p.type==="end_lesson"?()=>$(t,dn(t,s,Ua),m):m}},c=l(e.label," ",e.next);r?n+1<r.length&&!r[n].more&&(c=l("Next"," ",i(1))):c={...c,run:()=>t.say("The slides are being worked out.","refused")};let d=n?i(-1):e.back;return[c,...d?[l("Back","b",d)]:[],...r?.some(h=>h.more)?[{...l("More slides","m",i(1)),disabled:!r[n]?.more}]:[],l("Skip","k",e.skip),l(o?"Extra hand (practice)":"Extra hand","h",{type:"deal_extra",step:s})]}function dn(t,e,s){let{lesson:n}=t.views.lesson;return()=>t.views.lesson.lesson===n&&t.views.lesson.step===e?s:"The lesson has moved on."}var ja=[["Yes","No"],["Agree","Not sure","Disagree"],["A","B","C","D"]];function ss(t){let{current:e}=t.views.question;return e&&!e.about?e:null}function ns(t,{step:e,choices:s,result:n}){let o=(i,l,c)=>({label:i,key:l,run:()=>t.send({type:"set_poll",step:e,closed:c})}),r={label:"Done",key:" ",run:()=>t.send({type:"end_question",step:e})};return s.length?n?[r,o("Open it again","b",!1)]:[o("Show the result"," ",!0),{...r,label:"Take it down",key:"k"}]:[r]}function yr(t){return t.views.class.phase==="ended"?[]:[{label:"Ask the room",key:"q",run:()=>t.show(Va)}]}function Va(t){let e=P(async({title:o,choices:r})=>{let i=r.split(`
`).filter(l=>l.trim());(await t.send({type:"ask_room",title:o,choices:i})).ok&&t.show(null)}),s=o=>a`<button type="button" @click=${({target:i})=>{i.form.choices.value=o.join(`
`)}}>${o.join(" / ")}</button>`,n=N(t.views)||R(t.views).length;return x(t,"Ask the room",a`
      <form class="stack" @submit=${e}>
        <label class="field">Question <input name="title" dir="auto" autocomplete="off" required data-focus></label>
        <label class="field">
          <span>Choices, one to a line <span class="muted">· with none, students write their answers</span></span>
          <textarea name="choices" dir="auto" rows="4"></textarea>
        </label>
        <div class="row">${ja.map(s)}</div>
        ${n?a`<p class="muted">Trading is paused until you resume it.</p>`:u}
        ${J(t)}
        <button class="primary">Ask</button>
      </form>`)}var Y={pending:"Saving\u2026",done:"Saved."},gt="data-unsaved",Wa="Not saved yet. Press Enter to save it.",os=new WeakMap;function C(t,e,s){return rn(n=>{if(!n)return;let o=n,r=()=>{o.removeAttribute(gt),t.draw()};o.oninput=()=>{o.setAttribute(gt,""),t.say(Wa,"pending")},o.onblur=()=>{os.has(o)||!o.hasAttribute(gt)||(t.say("","done"),r())},o.onchange=async()=>{if(!o.checkValidity())return t.say(`That was not saved. ${o.validationMessage}`,"refused"),r();let[i,l]=[Ga(o),o.value];o.setAttribute(gt,""),os.set(o,i),await s(i),os.get(o)===i&&(os.delete(o),o.value===l&&r())},queueMicrotask(()=>Ja(o)||Ka(o,e))})}var $r=t=>t.type==="checkbox"||t.type==="radio";function Ga(t){return $r(t)?t.checked:t.type!=="number"?t.value:t.value?Number(t.value):null}function Ka(t,e){let s=String(e??"");$r(t)?t.checked=!!e:(t.value!==s||t.validity.badInput)&&(t.value=s)}function Ja(t){return(t.type==="radio"?Array.from(document.getElementsByName(t.name)):[t]).some(s=>s.hasAttribute(gt))}function A(t){return t.target}var Ya={downloading:"Downloading Cloudflare's program\u2026",starting:"Getting a public address\u2026",up:"The public address is on",down:"Reconnecting the public address\u2026",failed:"There is no public address"},wr={quick:"It is free, suits up to about 100 phones, and changes whenever Pit starts.",named:"It comes from your Cloudflare account, and stays the same.",command:"It comes from the command that Pit was started with."},bt=t=>t.views.console.network.tunnel;function hn(t){return a`<button class="primary" @click=${()=>t.show(kr)}>Get a public address</button>`}function vr(t){let e=t.views.console.network.tunnel;if(!e||e.state==="off")return null;let{state:s,kind:n}=e,o={downloading:a`<progress aria-label="Download" value=${e.progress}></progress>`,starting:a`<p class="muted">The QR code changes once Pit has checked that the address works.</p>`,up:a`<p class="muted">${wr[n]}</p>`,down:a`<p class="muted">If it comes back changed, the projector tells students what to do.</p>`,failed:u},r=a`<button class="quiet" @click=${()=>t.show(fn)}>${n==="named"?"Change the token":"Use a lasting address"}</button>`;return a`
    <section class="card stack tunnel" aria-label="Public address">
      <h2 role="status">${Ya[s]}</h2>
      ${o[s]}
      ${n==="command"?u:za(t)}
      <div class="row wrapping">
        <button @click=${()=>Qa(t)}>Turn off</button>
        ${n==="command"?u:r}
      </div>
    </section>`}function _r(t){let e=t.views.console.network.tunnel;if(!e?.problem)return null;let s=e.problem.code==="bad_token"?fn:kr;return a`
    <div class="spread wrapping">
      <span>${e.problem.message}</span>
      ${e.state==="failed"?a`<button class="primary" @click=${()=>t.show(s)}>Try again</button>`:u}
    </div>`}function za(t){let e=s=>t.send({type:"remember_tunnel",at_start:s},Y);return a`
    <label class="check">
      <input type="checkbox" ${C(t,bt(t).at_start,e)}> Get one whenever Pit starts
    </label>`}function Qa(t){let e=()=>t.send({type:"stop_tunnel"}),{state:s,connections:n}=bt(t);if(!n&&s!=="up"&&s!=="down")return e();let r=`This cuts off ${n?y(n,"device"):"any phones that use it"}. Their seats are kept, but they can come back only if they can reach this computer.`;$(t,{question:"Turn the public address off?",detail:r,yes:"Turn off"},e)}function kr(t){let{kind:e}=bt(t),s=a`
    <button type="button" class="quiet" @click=${()=>t.show(fn)}>
      ${e==="named"?"Change the token":"I have more than 100 students"}
    </button>`;return x(t,"Get a public address",a`
      <p>Phones then reach Pit over the internet, from any Wi-Fi or mobile data. ${wr[e]}</p>
      ${xr(t,u,e==="command"?u:s)}`)}function fn(t){let{kind:e,own_url:s}=bt(t),n=a`
    <label class="field">
      The command or token
      <input name="token" type="password" required autocomplete="off" data-focus>
      <span class="muted">It is kept on this computer, and never shown again.</span>
    </label>`,r=a`<button type="button" class="quiet" @click=${async()=>(await t.send({type:"stop_tunnel",forget_token:!0})).ok&&t.show(null)}>Forget the token and turn off</button>`;return x(t,"A lasting address",a`
      <p>It stays the same all term, and has room for a hall. It needs a Cloudflare account with a domain name, which your IT staff may have.</p>
      <ol class="points">
        <li>In that account, create a tunnel.</li>
        <li>Copy the command that Cloudflare shows, and paste it below.</li>
        <li>Give the tunnel a public hostname, with <b>${s}</b> as its service.</li>
      </ol>
      ${xr(t,n,e==="named"?r:u)}`)}function xr(t,e,s){let{kind:n,installed:o,at_start:r}=bt(t),[i,l]=n==="command"?["The tunnel's provider",!1]:["Cloudflare",!o],c=P(async({token:h="",remember:f})=>{(await t.send({type:"start_tunnel",token:h,download:l})).ok&&(t.show(null),n!=="command"&&t.send({type:"remember_tunnel",at_start:!!f}))}),d=a`
    <label class="check"><input type="checkbox" name="remember" ?checked=${r}> Do this whenever Pit starts</label>`;return a`
    <form class="stack" @submit=${c}>
      ${e}
      <ul class="points">
        <li>
          <b>${i} can read the traffic:</b> names, trades, answers, and any student IDs that are typed.
          Rosters and grades pass through only if you open the console on another device.
        </li>
        <li><b>Campus policy may apply</b> to student data and to tunnels. If in doubt, ask your IT staff.</li>
        ${l?a`<li><b>Pit downloads a program,</b> Cloudflare's own cloudflared, and checks it before running it.</li>`:u}
      </ul>
      ${n==="command"?u:d} ${J(t)}
      <div class="row wrapping">
        <button class="primary">${l?"Agree, download and start":"Agree and start"}</button>
        ${s}
      </div>
    </form>`}function Ar(t){let{console:e,people:s,class:n}=t.views,o=we(t.views).filter(c=>c.state==="stopped"),r=c=>s.students[c]?.name,i=a`
    <div class="spread wrapping">
      <span>This class has lain idle for ${y(e.idle_hours??0,"hour")}. Resume it, or start anew?</span>
      <span class="row">
        <button class="primary" @click=${()=>t.send({type:"new_class",course:e.course})}>Start a new class</button>
        <button @click=${()=>t.send({type:"open_class",code:n.code})}>Resume this one</button>
      </span>
    </div>`,l=[t.link.online?null:"The connection to Pit is lost. If its window was closed, start it again: nothing is lost.",e.problem,_r(t),e.idle_hours===null?null:i,...o.map(({number:c})=>`A fault in Pit stopped table ${c}. No money moves there, and the other tables play on. The window that Pit runs in has the details.`),...e.flagged_pairs.map(({students:c,trades:d})=>`${c.map(r).join(" and ")} have traded with each other at absurd prices ${d} times.`)].filter(Boolean);return l.length?a`<div class="stack" role="alert">${l.map(c=>a`<div class="problem">${c}</div>`)}</div>`:u}function rs(t){return`${S(t)} ${t===1?"class":"classes"}`}var Tr=t=>a`
  <label class="field">Its name <input name="title" value=${t} maxlength="60" required data-focus placeholder="Such as FIN 301, Spring"></label>`;function De(t,e,s=()=>{}){let n=()=>!t.views.console.course&&!t.views.class.rehearsal,o=P(async({title:i,add:l})=>{let{code:c}=t.views.class,d=await t.send({type:"new_course",title:i});if(!d.ok)return;let h=String(d.code);t.show(null),l&&await t.send({type:"add_to_course",course:h,code:c}),location.assign("#course"),s(h)}),r=()=>a`
    <form class="stack" @submit=${o}>
      <p>A course gives its classes one roster, one grade and a season. Students keep their names and their results.</p>
      ${Tr("")}
      ${n()?a`<label class="check"><input type="checkbox" name="add" checked> Put this class into it</label>`:u}
      ${J(t)}
      <button class="primary">Make the course</button>
    </form>`;return a`<button @click=${()=>t.show(()=>x(t,"A new course",r()))}>${e}</button>`}function Sr(t,{code:e,title:s}){let n=P(async r=>{(await t.send({type:"rename_course",course:e,...r})).ok&&t.show(null)}),o=()=>a`<form class="stack" @submit=${n}>${Tr(s)} ${J(t)} <button class="primary">Save</button></form>`;return a`<button class="quiet" @click=${()=>t.show(()=>x(t,"Rename the course",o()))}>Rename</button>`}function Er(t,{code:e}){let s=()=>{let{courses:o,open_classes:r}=t.views.console,i=o.find(d=>d.code===e);if(!i)return"It has been erased already.";let{length:l}=i.classes,c=i.classes.some(d=>r.includes(d))?" One is open now.":"";return{question:`Erase ${i.title}?`,detail:`Its roster, its grades and its ${rs(l)} are erased for good, with every student's results.${c} Download anything that you need first.`,yes:"Erase for good",careful:!0}},n=()=>t.send({type:"delete_course",course:e},{done:"The course is erased."});return a`
    <section class="card spread wrapping" aria-label="Erase">
      <p class="muted">When the term is over, you can erase all that Pit holds about these students.</p>
      <button @click=${()=>$(t,s,n)}>Erase the course…</button>
    </section>`}function oe(t,...e){let s=async()=>{for(let i of e)if(!(await t.send(i)).ok)return;location.assign("#class")};if(!(un(t.views).length||mt(t.views))||t.views.class.phase==="ended")return s();let o=e.length===1&&e[0].type!=="leave_rehearsal";return $(t,()=>({question:"Put this class away?",detail:`${pn(t.views)} It is kept, and you can reopen it.`,yes:"Put it away",instead:o?{label:"Keep it running too",run:()=>mn(t,e[0])}:void 0}),s)}async function mn(t,e){let s=await t.send({...e,alongside:!0});s.ok&&location.assign(es(s.code??String(e.code),!1))}function pn(t){let{length:e}=un(t),s=`${y(e,"student")} ${e===1?"is":"are"}`;return mt(t)?"Students may still come to play this one on their own, and its link would stop working.":!N(t)&&!R(t).length?e?`${s} connected to this one.`:"":e?`${s} playing a hand in this one right now.`:"A hand of this one is being played."}var Cr=30,gn=10,Xa=[1,3,gn];function is(t){let e=(s=1)=>oe(t,{type:"new_class",bots:Cr},{type:"configure",speed:s});return a`
    <button @click=${()=>e()}>Rehearse with ${Cr} bots</button>
    <button @click=${()=>e(gn)}>Rehearse ${gn} times as fast</button>`}function Or(t){let{rehearsal:e,settings:s,phase:n}=t.views.class;if(!e||n==="ended")return u;let{classes:o,real_class:r}=t.views.console,i=o.find(({code:c})=>c===r),l=c=>a`
    <button aria-pressed=${s.speed===c} @click=${()=>t.send({type:"configure",speed:c})}>
      ${c===1?"Real time":`${c}\xD7 speed`}
    </button>`;return a`
    <section class="card spread wrapping rehearsal" aria-label="Rehearsal">
      <p><b>This is a rehearsal.</b> It never counts for grades.${i?` ${i.title||"Your real class"} waits as you left it.`:""}</p>
      <div class="row" role="group" aria-label="Clock">${Xa.map(l)}</div>
      <button @click=${()=>oe(t,{type:"leave_rehearsal"})}>Start the real class</button>
    </section>`}function Nr(t,e){let s=URL.createObjectURL(t);Object.assign(document.createElement("a"),{href:s,download:t.name}).click(),setTimeout(()=>URL.revokeObjectURL(s),e)}var bn=()=>new URLSearchParams(location.search).get("class");function Rr(t,e){(bn()||e)&&bn()!==t&&history.replaceState(history.state,"",`?class=${t}${location.hash}`)}function as(t){let e=bn();return e?`${t}${t.includes("?")?"&":"?"}class=${encodeURIComponent(e)}`:t}var qe=window.name.startsWith("pit-projector"),ue=qe?window.name:`pit-projector${document.documentElement.dataset.code}`,yn=qe||!matchMedia("(pointer: coarse) and (max-width: 40rem)").matches;var Pr="Pit did not answer. Check that it is running, then try again.",Za="Pit could not make this file. The window that it runs in says why. Nothing is lost.",Br="You are signed out. Double-click Start Pit again, or run pit link.";async function j(t,e){let s=await fetch(as(t),e).catch(()=>null),n=await s?.json().catch(()=>null);if(s?.ok&&n)return n;throw new Error(n?.message??(s?.status===403?Br:Pr))}async function Ir(t){let e=await fetch(t).catch(()=>null),s=await e?.blob().catch(()=>null);if(!e||!s)throw new Error(Pr);if(!e.ok)throw new Error(e.status===403?Br:Za);let[,n]=e.headers.get("Content-Disposition")?.split("filename=")??[];return new File([s],n,{type:s.type})}var cs=(t,e,s)=>j(t,{method:"POST",headers:{"Content-Type":e},body:s});var ec=6e5,$t=new Set,yt=!1;function ls(t,e,s){let n=()=>{yt=!yt,t.draw()};return a`
    ${Object.entries(s).map(([o,[r,i]])=>$n(t,`${e}/export.${o}${yt?"?anonymous":""}`,r,i))}
    <label class="check"><input type="checkbox" .checked=${yt} @change=${n}> Leave out typed names and IDs</label>
    ${yt?a`<p class="muted">The words of written answers are left out too, since they may name someone.</p>`:u}`}function $n(t,e,s,n,o=r=>r()){let r=i=>{i.preventDefault(),o(()=>$t.has(e)||tc(t,e))};return a`
    <a class="button download ${$t.has(e)?"making":""}" href=${e} download @click=${r}>
      ${s} <small class="muted" aria-live="polite">${$t.has(e)?"Making the file\u2026":n}</small>
    </a>`}async function tc(t,e){$t.add(e),t.draw();try{let s=await Ir(e);Nr(s,ec),t.say(`${s.name} is in your browser's downloads.`,"done")}catch(s){t.say(s.message,"refused")}$t.delete(e)}var sc={html:["Report","Opens in a browser, and prints to PDF"],pptx:["Debrief as PowerPoint","Charts that you can edit, with notes"],students:["Data for students","Safe to hand out: no names, answers or grades"],xlsx:["Excel workbook","Standings, hands, trades and quotes"],csv:["Trades as CSV","A row for each trade"],json:["Hands as JSON","Every hand in full"]};function Lr(t){let{code:e,finished_hands:s}=t.views.class,n=t.views.people.ranked_by==="average",o=lr(t.views).map(({rank:i,name:l,bot:c,bank_cents:d,hands:h,average_cents:f})=>a`
      <tr>
        <td>${i}</td>
        <th scope="row">
          <bdi>${l}</bdi>${Zt(c)}
          ${n?a`<br><small class="muted">${y(h,"hand")} · bank ${Be(d)}</small>`:u}
        </th>
        <td class="figure">${n?or(f):Be(d)}</td>
      </tr>`),r=a`
    ${n?a`<p class="muted">Students have played different numbers of hands, so they are ranked by ${cr}.</p>`:u}
    <table class="listing">
      <tr><th scope="col" class="rank">Rank</th><th scope="col">Name</th><th scope="col" class="figure">${n?"Average":"Bank"}</th></tr>
      ${o}
    </table>`;return a`
    <div class="columns">
      <section class="card stack">
        <div class="spread"><h2>Standings</h2>${s.length?a`<a class="button" href="/replay/${e}">Replay a hand</a>`:u}</div>
        ${nc(t)}
        ${o.length?r:a`<p class="muted">They appear after the first hand for money.</p>`}
      </section>
      <section class="card stack">
        <h2>Download</h2>
        ${wn(t,e)}
        <p class="muted">Grades, as a file for your gradebook, are under <a href="#roster">${t.views.console.course?"Course":"Roster"}</a>.</p>
      </section>
    </div>`}function nc(t){let e=()=>t.views.class.finished_hands.slice(-1)[0],s=e();if(!s||N(t.views)||D(t.views))return u;let n=()=>e()!==s||N(t.views)?`Hand ${s} can no longer be struck: the class has moved on.`:{question:`Strike hand ${s}?`,detail:"At every table, each bank goes back to what it was before this hand. The hand is left out of the grades, the debrief, replays and downloads. This cannot be undone.",yes:"Strike the hand",careful:!0},o=()=>t.send({type:"strike_hand",number:s},{done:`Hand ${s} no longer counts.`});return a`
    <div class="spread wrapping">
      <p class="muted">If the last hand was spoilt, by collusion for example, you can take it back.</p>
      <button @click=${()=>$(t,n,o)}>Strike hand ${s}…</button>
    </div>`}function wn(t,e){return ls(t,`/console/classes/${e}`,sc)}function Dr(t){let{classes:e,open_classes:s}=t.views.console,n=t.views.class.code,o=[...new Set([...s,n])],r=i=>a`
    <a class="button" href=${vn(t,i)} aria-current=${i===n?"page":"false"}>
      ${e.find(l=>l.code===i)?.title||"Class"} · ${i}
    </a>`;return o.length>1?a`<nav class="row open-classes" aria-label="Open classes">${o.map(r)}</nav>`:u}var vn=(t,e)=>es(e,e===t.views.console.open_classes[0]);function qr(t){let{course:e,courses:s,is_owner:n}=t.views.console,o=a`<button @click=${()=>oe(t,{type:"new_class"})}>Start one outside the course</button>`;return a`
    <section class="stack">
      <div class="spread wrapping">
        <h2>All classes</h2>
        <div class="row">
          <button @click=${()=>oe(t,{type:"new_class",course:e})}>Start a new class</button>
          ${e&&n?o:u}
          <button @click=${()=>mn(t,{type:"new_class",course:e})}>Run a second class</button>
          ${is(t)} ${s.length?u:De(t,"Make a course")}
        </div>
      </div>
      ${v(t.views.console.classes,({code:r})=>r,r=>oc(t,r))}
    </section>`}function oc(t,{code:e,title:s,opened_at:n,rehearsal:o,ended:r,students:i,hands:l}){let c=s||`Class ${e}`,{open_classes:d,courses:h,is_owner:f}=t.views.console,p=h.find(Te=>Te.classes.includes(e)),[m,b]=[e===t.views.class.code,d.includes(e)],k=new Date(n*1e3).toLocaleString(void 0,{dateStyle:"medium",timeStyle:"short"}),w=[b&&"open now",o&&"rehearsal",r&&"ended"].filter(Boolean),T=()=>{if(!t.views.console.classes.some(Hi=>Hi.code===e))return"It has been deleted already.";let Te=m?pn(t.views):b&&!r?"It is open alongside this one.":"";return{question:`Delete ${c}${Te?", which is in use":""}?`,detail:`${Te} Its students, hands and results are erased for good. Download anything that you need first.`,yes:"Delete for good",careful:!0}},F={question:`Put ${c} away?`,detail:"Any hand is paused, and phones can no longer get in. It is kept, and you can reopen it.",yes:"Put it away"},V=()=>$(t,F,async()=>{(await t.send({type:"put_away",code:e})).ok&&m&&location.assign("/console#past")}),Ye=()=>a`${wn(t,e)}<p role="status">${t.notice?.text}</p>`,Fi=a`
    <a class="button" href="/debrief/${e}" target=${m?ue:`pit-projector${e}`}>Debrief</a>
    ${m||b?u:a`<a class="button" href="${vn(t,e)}#roster">Grades</a>`}
    <button @click=${()=>t.show(()=>x(t,`Download ${c}`,Ye()))}>Download</button>`;return a`
    <section class="card spread wrapping" aria-label=${c}>
      <div>
        <h3>${c} ${w.map(Te=>a`<span class="tag">${Te}</span> `)}</h3>
        <p class="muted">${p?a`<bdi>${p.title}</bdi> · `:u}${k} · ${e} · ${y(i,"player")} · ${y(l,"hand")}</p>
      </div>
      <div class="row">
        ${b?u:a`<button @click=${()=>oe(t,{type:"open_class",code:e})}>Reopen</button>`}
        ${b&&!m?a`<a class="button" href=${vn(t,e)}>Go to it</a>`:u}
        ${b&&d.length>1?a`<button @click=${V}>Put away</button>`:u}
        ${l?Fi:u}
        ${f?a`<button @click=${()=>$(t,T,()=>t.send({type:"delete_class",code:e}))}>Delete</button>`:u}
      </div>
    </section>`}function Me(t,e,s=""){return a`<button class=${s} @click=${r=>A(r).nextElementSibling.click()}>${t}</button><input type="file" hidden @change=${r=>{let i=A(r);i.files?.length&&e(i.files[0]),i.value=""}}>`}function Fe(t,e,s,n={}){let o=new URLSearchParams({...n,file:e.name});return cs(`${t}?${o}`,"application/octet-stream",e.slice(0,s+1))}function us(t,e){let s=e.message.split(`
`),n=a`${s.map(o=>a`<p class="problem">${o}</p>`)}<p>Nothing has changed.</p>`;t.show(()=>x(t,"That file cannot be used",n))}var ds="/console/roster",rc=4e3,Mr=(t="",e=ds)=>({code:t,url:e,course:e===ds?"":t,report:null,showsNames:!1,search:"",upload:null,reading:null,uploadProblem:"",problem:""}),g=Mr(),_n=0,kn=0;addEventListener("hashchange",()=>Fr());function Fr(...t){Object.assign(g,Mr(...t)),_n+=1,clearTimeout(kn)}function hs(t,e,s){g.code!==e&&(Fr(e,s),He(t))}async function He(t){let e=++_n;clearTimeout(kn);let s=new URLSearchParams(g.showsNames?"names":"");g.report?.revision&&!!g.report.names===g.showsNames&&s.set("has",g.report.revision);let n=await j(`${g.url}?${s}`).catch(o=>o);e===_n&&(g.problem=n instanceof Error?n.message:"",n.code===g.code&&(g.report=n),Hr(t),t.draw())}function Hr(t){kn=setTimeout(()=>(document.hidden||t.views.class.clock_rate?Hr:He)(t),rc)}function fs(t,e){Object.assign(g,{showsNames:e,search:""}),!e&&g.report&&(g.report.names=null),t.draw(),He(t)}async function O(t,e,s){let{ok:n}=await t.send(e,{done:s});return g.code&&await He(t),n}async function Ue(t,e,s){let n={file:e};Object.assign(g,{upload:s?g.upload:null,uploadProblem:"",reading:n}),t.draw();let o=g.report?.max_upload_bytes??e.size,r=await Fe(`${g.url}/upload`,e,o,s).catch(l=>l);if(g.reading!==n)return;let i=r instanceof Error;Object.assign(g,{reading:null,uploadProblem:i?r.message:"",upload:i?null:{...r,file:e}}),t.draw()}function U({id:t,email:e,login:s}){return[t,e||s].filter(Boolean).join(" \xB7 ")}var ic={canvas:["Canvas",""],moodle:["Moodle",""],blackboard:["Blackboard","Afterwards, edit the new column: make it a score, and give it its points."],brightspace:["Brightspace","Tick \u201CCreate new grade item\u201D as you import it."]},ms=!1;function ps(t,e){let s=async i=>{(e.rule.zero_for_absent||g.course)&&await He(t);let l=g.report?.warning;if(!l)return i();$(t,{question:"Some players are not resolved",detail:l,yes:"Download anyway",careful:!0},i)},[n,o]=g.course?[g.url,ms?"?each_class":""]:[`/console/classes/${e.code}`,""],r=Object.entries(ic).map(([i,[l,c]])=>{let{written:d,unwritten:h,match_by:f}=e.gradebooks[i],p=`File for ${l}`,m=f?`Map them by \u201C${f}\u201D.`:c,b=`${y(d,"student")}${d&&m?`. ${m}`:""}`;return a`
      ${d?$n(t,`${n}/export.${i}${o}`,p,b,s):a`<button class="button download" disabled>${p} <small class="muted">${b}</small></button>`}
      ${h?lc(t,e,i,`${h} not in the ${l} file`):u}`});return a`<section class="card stack rule" aria-label="Gradebook">
    <h2>Gradebook</h2>
    ${g.course?ac(t):u}
    <p class="muted">${cc(e)}</p>
    ${e.warning?a`<p class="problem">${e.warning}</p>`:u}
    ${r}
  </section>`}function ac(t){let e=(s,n)=>a`<label class="check"><input type="radio" name="columns" .checked=${ms===s} @change=${()=>{ms=s,t.draw()}}> ${n}</label>`;return a`<fieldset aria-label="Columns">${e(!1,"One column for the term")} ${e(!0,"A column for each class")}</fieldset>`}function cc({rule:t}){return g.course&&ms?"Each column has its class's date and code, so a later file replaces only that class's scores. Nothing is dropped.":t.item_typed?`Importing replaces the scores in any column called \u201C${t.item}\u201D.`:g.course?"After another class, a file makes a new column. To keep one column up to date, type a name for it.":"The column has this class's date and code, so it replaces no other class's scores."}function lc(t,{names:e},s,n){let o=e?.unwritten[s].map(({player:r,who:i,score:l,reason:c})=>a`<li><b>${[r,i].filter(Boolean).join(", ")}</b>${l===null?u:` (score ${l})`} <span class="muted">${c}</span></li>`);return a`
    <details class="missing">
      <summary>${n}</summary>
      ${o?a`<ul class="plain-list stack scrolling" tabindex="0">${o}</ul>`:a`<button class="quiet" @click=${()=>fs(t,!0)}>Show who they are</button>`}
    </details>`}var xn=6,uc=2,dc=[["name","Name"],["id","Student ID"],["email","E-mail"],["login","Login"],["section","Section"]],hc=["first","last","section"];function Ur(t,e){let{file:s,problem:n,notes:o,students:r}=e,i=()=>{Object.assign(g,{upload:null,reading:null}),t.draw()},l=P(async({others:c,section:d=""})=>{let{course:h}=g;if(!await O(t,{...h?{type:"use_course_roster",course:h,keep_others:c==="keep",section:d}:{type:"use_roster"},upload:e.upload},"The roster is in use."))return;i();let{phase:p,settings:m}=t.views.class;!h&&p!=="ended"&&!m.ask_identity&&t.send({type:"configure",ask_identity:!0},{done:"The roster is in use, and phones ask for an ID."})});return a`
    <section class="understood stack" aria-label="What Pit understood" aria-busy=${!!g.reading}>
      <h3>${n?"No students yet":y(r.length,"student")} in ${s.name}</h3>
      <div class="inline-form">${mc(t,e)} ${pc(t,e)}</div>
      ${gc(t,e)}
      <p class="problem" role="alert">${n??u}</p>
      ${o.length?a`<ul class="notes" aria-label="Notes">${o.map(c=>a`<li>${c}</li>`)}</ul>`:u}
      ${r.length?bc(r):u}
      <form class="stack" @submit=${l}>
        ${g.course&&r.length?fc(e):u}
        <div class="row">
          <button class="primary" ?disabled=${!!(n||g.reading)}>Use this roster</button>
          <button type="button" @click=${i}>Cancel</button>
        </div>
      </form>
    </section>`}function fc({adds:t=0,drops:e=0,students:s}){let n=a`
    <fieldset>
      <legend>${y(e,"student")} on the course's roster ${e===1?"is":"are"} not in this file.</legend>
      <label class="check"><input type="radio" name="others" value="drop" required> They have dropped the course</label>
      <label class="check"><input type="radio" name="others" value="keep"> Keep them: this file is only part of it</label>
    </fieldset>`,o=a`
    <label class="field">If they are one section of several, its name <input name="section" maxlength="60"></label>`;return a`
    <p>It adds ${y(t,"student")} to the course.</p>
    ${e?n:u} ${s.some(r=>r.section)?u:o}`}var An=(t,e)=>v(t,([s])=>s,([s,n])=>a`<option value=${s} .selected=${K(s===`${e}`)}>${n}</option>`);function mc(t,e){return e.sheets.length<2?u:a`
    <label class="field">
      Sheet <select @change=${n=>{e.sheet=Number(A(n).value),Ue(t,e.file,{sheet:`${e.sheet}`})}}>${An(Object.entries(e.sheets),e.sheet)}</select>
    </label>`}function pc(t,e){let s=o=>{e.header_line=Number(A(o).value),Ue(t,e.file,{sheet:`${e.sheet}`,header_line:`${e.header_line}`})},n=Object.entries(e.top_lines).map(([o,r])=>[o,`Line ${o}: ${r}`]);return a`
    <label class="field">
      Headings <select @change=${s}>${An([["0","It has none"],...n],e.header_line)}</select>
    </label>`}function gc(t,e){let s=(o,r)=>{for(let i of e.columns)i.role===r&&!hc.includes(r)&&(i.role=null);o.role=r||null,Ue(t,e.file,{sheet:`${e.sheet}`,header_line:`${e.header_line}`,roles:e.columns.map(i=>i.role).join()})},n=e.columns.map((o,r)=>{let i=o.heading||`Column ${r+1}`;return a`
      <tr class=${o.role?"":"muted"}>
        <th scope="row">
          <bdi>${i}</bdi> ${o.guessed?a`<span class="tag">a guess</span>`:u}
          <small class="muted">${o.samples.join(" \xB7 ")||"Empty"}</small>
        </th>
        <td>
          <select aria-label="Read ${i} as" @change=${l=>s(o,A(l).value)}>
            ${An([["","Not read"],...e.labels],o.role??"")}
          </select>
        </td>
      </tr>`});return a`
    <div class="scrolling file-columns" role="group" aria-label="Columns">
      <table class="listing">
        <tr><th scope="col">Its ${y(n.length,"column")}</th><th scope="col">Read as</th></tr>
        ${n}
      </table>
    </div>`}function bc(t){let e=dc.filter(([o])=>t.some(r=>r[o])),s=o=>o.map(r=>a`<tr>${e.map(([i])=>a`<td>${r[i]}</td>`)}</tr>`),n=Math.max(0,t.length-xn-uc);return a`
    <div class="scrolling" tabindex="0" role="group" aria-label="The first and last students">
      <table class="listing">
        <tr>${e.map(([,o])=>a`<th scope="col">${o}</th>`)}</tr>
        ${s(t.slice(0,xn))}
        ${n?a`<tr><td class="muted" colspan=${e.length}>and ${n} more</td></tr>`:u}
        ${s(t.slice(xn+n))}
      </table>
    </div>`}var yc={question:"Stop using this roster?",detail:"What students typed is kept, and matches any roster that you upload later.",yes:"Stop using it"};function gs(t,e){let s=t.views.class.settings.ask_identity,n=c=>t.send({type:"configure",ask_identity:c},Y),o=()=>O(t,{type:"use_roster",upload:null},"The class has no roster now."),r=Me(e.enrolled?"Upload another":"Upload a roster",c=>Ue(t,c),e.enrolled||g.upload?"":"primary"),i=a`
    <label class="check">
      <input type="checkbox" ${C(t,s,n)}> Ask students for their ID or e-mail address
    </label>
    ${e.enrolled&&!s?a`<p class="problem">Students are matched by what they type, so tick this box too.</p>`:u}`,l=e.enrolled?`${y(e.enrolled,"student")} on the roster.${g.course?" Upload it again as they add and drop.":""}`:`${g.course?"A club needs none. For grades, export":"Export"} your gradebook from Canvas, Moodle, Blackboard or Brightspace, or use a list of your own, as CSV or Excel.`;return a`
    <section class="card stack" aria-label="Roster">
      <div class="spread wrapping">
        <h2>Roster</h2>
        <div class="row">
          ${e.enrolled&&!g.course?a`<button class="quiet" @click=${()=>$(t,yc,o)}>Stop using it</button>`:u}
          ${r}
        </div>
      </div>
      <p class="muted" role="status">${g.reading?`Reading ${g.reading.file.name}\u2026`:l}</p>
      <p class="problem" role="alert">${g.uploadProblem||u}</p>
      ${g.upload?Ur(t,g.upload):u}
      ${g.course&&(e.enrolled||g.course!==t.views.console.course)?u:i}
    </section>`}var $c={attended:["Attended","Full marks for joining"],took_part:["Took part","Full marks for any quote, trade or answer"],weighted:["By how much they did","Hands, actions and answers, each with a weight"]},wc={hands:["Hands played","with an action of their own"],actions:["Actions","quotes, takes and passes"],answers:["Questions answered","right or wrong"],profit:["Profit","by rank; much of it is luck"]};function bs(t,e){let[{rule:s},{course:n}]=[e,g],o=n?{type:"set_course_rule",course:n}:{type:"set_grade_rule"},r=d=>O(t,{...o,...d},"Saved."),i=d=>C(t,s[d],h=>r({[d]:h})),l=([d,[h,f]])=>a`
    <label class="check">
      <input type="radio" name="basis" ${C(t,s.basis===d,()=>r({basis:d}))}>
      <span>${h} <small class="muted">${f}</small></span>
    </label>`,c=n?a`
      <label class="check">
        Drop each student's lowest <input type="number" name="drop_lowest" required min="0" max="100" ${i("drop_lowest")}>
      </label>
      <p class="muted">The term's score is the mean of a student's classes. A missed one counts as 0.</p>`:a`
      <label class="check">
        <input type="checkbox" name="zero_for_absent" ${i("zero_for_absent")}> Give absent students 0, not a blank
      </label>`;return a`
    <section class="card stack rule" aria-label="Score for taking part">
      <h2>Score for taking part</h2>
      <fieldset aria-label="What earns a score">${Object.entries($c).map(l)}</fieldset>
      ${s.basis==="weighted"?vc(e,i):u}
      <div class="inline-form">
        <label class="field">Gradebook column <input name="item" maxlength="60" ${i("item")}></label>
        <label class="field">Out of <input type="number" name="points" required min="1" max="100" ${i("points")}></label>
      </div>
      ${c} ${_c(e)}
    </section>`}function vc({parts:t},e){let s=([n,[o,r]])=>a`
    <tr>
      <th scope="row">${o} <small class="muted">${r}</small></th>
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
        ${Object.entries(wc).map(s)}
      </table>
      <p class="muted">
        An empty “Full at” follows the class. A part that nobody has had a chance at gives its points to the others.
        Practice hands and automatic quotes never count.
      </p>
    </details>`}function _c({bands:t,rule:e}){let s=Math.max(1,...t),n=r=>S(r*e.points/t.length),o=t.map((r,i)=>a`
      <tr>
        <th scope="row">${n(i)} to ${n(i+1)}</th>
        <td><span class="band" style="width: ${80*r/s}%"></span> ${S(r)}</td>
      </tr>`);return a`<table class="bands"><caption>Students by score</caption>${o.reverse()}</table>`}function jr(t,{code:e,invitations:s}){let n=({invitation:o,label:r,used:i})=>{let l={question:`Revoke the link for ${r}?`,detail:i?"They are signed out at once. A class that they are running goes on.":"It stops working.",yes:"Revoke it"},c=()=>t.send({type:"revoke_invitation",course:e,invitation:o},{done:"Revoked."});return a`
      <li class="spread wrapping unplaced">
        <p><bdi>${r}</bdi> <span class="tag">${i?"signed in":"not used yet"}</span></p>
        <button @click=${()=>$(t,l,c)}>Revoke<span class="unseen">: ${r}</span></button>
      </li>`};return a`
    <section class="card stack" aria-label="Assistants and colleagues">
      <div class="spread wrapping">
        <h2>Assistants and colleagues</h2>
        <button @click=${()=>t.show(()=>kc(t,e))}>Make a link</button>
      </div>
      <p class="muted">A link lets one person run, grade and export this course. They see no other, and can delete nothing.</p>
      ${s.length?a`<ul class="plain-list">${v(s,o=>o.invitation,n)}</ul>`:u}
    </section>`}function kc(t,e){let s=P(async({label:n})=>{try{let o=new URLSearchParams({label:n}),{url:r,days:i}=await j(`/console/courses/${e}/invitations?${o}`,{method:"POST"});t.show(()=>x(t,`The link for ${n}`,xc(t,r,i)))}catch(o){t.say(o.message,"refused")}});return x(t,"Make a link",a`
      <form class="stack" @submit=${s}>
        <label class="field">Who is it for? <input name="label" maxlength="60" required data-focus></label>
        <p class="muted">Whoever opens it first gets this course's console, so keep the next screen off the projector.</p>
        ${J(t)}
        <button class="primary">Show the link</button>
      </form>`)}function xc(t,e,s){return a`
    <input readonly aria-label="The link" value=${e} data-focus @focus=${o=>A(o).select()}>
    <p>Copy it now, since Pit does not keep it. It works once, within ${s} days.</p>
    ${t.views.console.network.public_url?u:a`<p class="muted">It leads to the address that this computer has today. If that changes, make another.</p>`}`}function je({opened_at:t}){return new Date(t*1e3).toLocaleDateString(void 0,{day:"numeric",month:"short"})}function ys({kind:t,sections:e}){return e.join(" and ")||{graded:"Everyone",make_up:"Make-up",not_graded:"No grade"}[t]}function Q(t){return`${je(t)} \xB7 ${t.title||t.code}`}var $s="section:";function Vr(t,e,s){let{classes:n,is_owner:o}=t.views.console,r=i=>{let l=n.find(f=>f.code===i),c=s.classes.find(f=>f.code===i);if(!l)return u;let d=l.title||`Class ${i}`,h=c?`${c.came} came${c.absent?` \xB7 ${c.absent} absent`:""}`:"Nobody has joined yet";return a`
      <li class="spread wrapping unplaced">
        <div>
          <p><a href="/console?class=${i}#results"><bdi>${d}</bdi></a></p>
          <p class="muted">${je(l)} · ${h}</p>
        </div>
        <div class="row">
          ${c?Ac(t,s,c):u}
          ${o?Tc(t,e,i,d):u}
        </div>
      </li>`};return a`
    <section class="card stack" aria-label="Classes">
      <h2>${rs(e.classes.length)}</h2>
      ${e.classes.length?a`<ul class="plain-list scrolling">${v(e.classes,i=>i,r)}</ul>`:u}
      ${o?Sc(t,e):u}
    </section>`}function Ac(t,e,s){let{code:n,counts_for:o,section:r}=s,i=o==="section"?$s+r:o,l=new Set([...e.sections,...o==="section"?[r]:[]]),c=[["automatic",o==="automatic"?`${ys(s)} (automatic)`:"Automatic"],["everyone","Everyone"],...Array.from(l,h=>[$s+h,`Only ${h}`]),["make_up","Make-up"],["nobody","No grade"]],d=h=>{let f=h.startsWith($s)?{counts_for:"section",section:h.slice($s.length)}:{counts_for:h};return O(t,{type:"count_class",course:e.code,code:n,...f},"Saved.")};return a`
    <span class="muted" aria-hidden="true">Counts for</span>
    <select class="audience" aria-label="${Q(s)} counts for" ${C(t,i,d)}>
      ${v(c,([h])=>h,([h,f])=>a`<option value=${h}>${f}</option>`)}
    </select>`}function Tc(t,e,s,n){let o={question:`Take ${n} out of the course?`,detail:"The class is kept. The scores that you typed for it, and the matches that you made in it, are lost.",yes:"Take it out"},r=()=>O(t,{type:"take_from_course",course:e.code,code:s},"Taken out.");return a`<button class="quiet" @click=${()=>$(t,o,r)}>Take out<span class="unseen">: ${n}</span></button>`}function Sc(t,e){let{classes:s,courses:n}=t.views.console,o=new Set(n.flatMap(c=>c.classes)),r=s.filter(c=>!o.has(c.code)&&!c.rehearsal),i=c=>O(t,{type:"add_to_course",course:e.code,code:A(c).value},"Added."),l=c=>a`<option value=${c.code}>${je(c)} · ${c.title||c.code} · ${y(c.students,"player")}</option>`;return r.length?a`
      <select aria-label="Put a stored class into the course" .value=${K("")} @change=${i}>
        <option value="" disabled>Put a stored class into the course…</option>
        ${v(r,c=>c.code,l)}
      </select>`:u}var Ec=5,Cc=.15;function Tn({hands:t,actions:e,answers:s}){return!t&&!s?"Has not taken part.":`${y(t,"hand")}, ${y(e,"action")}${s?`, ${y(s,"answer")}`:""}.`}function Sn(t,e){let{edition:s,enrolled:n,names:o}=g.report,{student:r,name:i,typed:l,verdict:c}=e;En(t,{name:i,typed:l,detail:`${l?"":"They typed nothing."} ${Tn(e)}`,rows:n?o?.rows??[]:[],match:d=>({type:"match_student",student:r,row:d,edition:s}),undo:c==="chosen"?{type:"undo_match",student:r}:null})}function En(t,{name:e,typed:s,detail:n,rows:o,match:r,undo:i,more:l=u}){let c=Wr(o,s||e),d=p=>{c=Wr(o,A(p).value||s||e),t.draw()},h=(p,m)=>async()=>await O(t,p,m)&&t.show(null),f=p=>a`
    <button class="button download candidate" @click=${h(r(p),"Matched.")}>
      ${o[p].name}
      <small class="muted">${U(o[p])}${o[p].students.length?" \xB7 has a player already, and both will count":""}</small>
    </button>`;t.show(()=>g.showsNames?x(t,`Who is ${e}?`,a`
            <p class="muted typed">${s?`They typed \u201C${s}\u201D.`:u} ${n}</p>
            <p class="problem" role="alert">${t.problem||u}</p>
            ${o.length?a`<input type="search" data-focus aria-label="Search the roster" placeholder="Search the roster" @input=${d}>`:u}
            ${v(c,p=>p,f)}
            <div class="row">
              <button @click=${h(r(null),`${e} gets no grade.`)}>Leave out</button>
              ${i?a`<button @click=${h(i,"Undone.")}>Go by what they typed</button>`:u}
              ${l}
            </div>`):u)}function Wr(t,e){let s=Gr(e),n=Array.from(s,(r,i)=>s.slice(i,i+2)),o=t.map(r=>{let i=Gr(`${r.name}|${r.id}|${r.email}|${r.login}`);return n.filter(c=>i.includes(c)).length/(n.length||1)+Number(i.includes(s))+(r.students.length?0:Cc)});return[...t.keys()].sort((r,i)=>o[i]-o[r]).slice(0,Ec)}function Gr(t){return t.normalize("NFKD").replace(/[\s\p{M}]/gu,"").toLowerCase()}var Cn=500,Kr=["duplicate","unknown","nameless"];function Jr(t,e){let s=(...o)=>o.reduce((r,i)=>r+(e.verdicts[i]??0),0),n=[[s("matched","chosen"),e.enrolled?"matched":"gave an ID"],[s(...Kr),"to resolve"],[s("left_out","banned"),"left out"],[e.absent,"absent"]];return a`
    <section class="card stack" aria-label="Students">
      <div class="spread wrapping">
        <h2>Students</h2>
        ${On(t)}
      </div>
      ${Nn(n)}
      ${e.names?Oc(t,e,e.names):a`<p class="muted">Names stay hidden until you ask, in case this screen is on the projector.</p>`}
    </section>`}function On(t){return a`<button @click=${()=>fs(t,!g.showsNames)}>${g.showsNames?"Hide":"Show"} names and IDs</button>`}function Nn(t){return a`<ul class="plain-list counts">${t.map(([e,s])=>a`<li><b>${S(e)}</b> ${s}</li>`)}</ul>`}function Rn(t){return a`<input type="search" aria-label="Find a student" placeholder="Find by name, ID or alias" @input=${s=>{g.search=A(s).value,t.draw()}}>`}function wt(...t){let e=t.join(" ").toLowerCase();return g.search.toLowerCase().split(/\s+/).every(s=>e.includes(s))}function Oc(t,e,{rows:s,players:n}){let o=new Map(n.map(c=>[c.student,c])),r=c=>c.students.flatMap(d=>o.get(d)??[]),i=(c,d)=>{let h=d.flatMap(p=>n.filter(m=>m.verdict===p)).filter(({name:p,typed:m})=>wt(p,m)),f=v(h,({student:p})=>p,p=>Nc(t,e,p,p.row===null?null:s[p.row]));return h.length?a`<h3>${c}</h3><ul class="plain-list scrolling" aria-label=${c}>${f}</ul>`:u},l=s.filter(c=>wt(c.name,c.id,c.email,c.login,c.section,...r(c).map(({name:d})=>d)));return a`
    ${Rn(t)}
    ${i("To resolve",Kr)} ${i("Left out",["left_out","banned"])}
    <h3>Scores, out of ${e.rule.points}</h3>
    ${l.length?a`
          <div class="scrolling" tabindex="0" role="group" aria-label="Scores">
            <table class="listing">
              <tr>
                <th scope="col">Student</th><th scope="col">Played as</th>
                ${["Hands","Actions","Answers"].map(c=>a`<th scope="col" class="figure wide">${c}</th>`)}
                <th scope="col" class="figure">Score</th>
              </tr>
              ${v(l.slice(0,Cn),c=>`${c.name} ${U(c)}`,c=>Rc(t,e,c,r(c)))}
            </table>
          </div>`:a`<p class="muted">${g.search?"Nobody here fits that.":"Nobody has given an ID yet."}</p>`}
    ${l.length>Cn?a`<p class="muted">Search to find ${y(l.length-Cn,"other")}.</p>`:u}`}function Nc(t,{edition:e,enrolled:s},n,o){let{student:r,name:i,typed:l,verdict:c}=n,d=(p,m)=>a`<button @click=${m}>${p}<span class="unseen">: ${i}</span></button>`,h=(p,m)=>()=>O(t,{type:"match_student",student:r,row:p,edition:e},m),f=o?.students.map(p=>t.views.people.students[p]?.name).join(" and ");return a`
    <li class="spread wrapping unplaced">
      <div>
        <p><b>${i}</b>${l?a` typed “${l}”`:u}</p>
        <p class="muted">${Tn(n)}</p>
        <p class="muted">${o?`${f} already counts as ${o.name||U(o)}.`:n.why}</p>
      </div>
      <div class="row">
        ${o&&s?d("Same student",h(n.row,"Both count as one student.")):u}
        ${s?d("Match",()=>Sn(t,n)):u}
        ${c==="left_out"?d("Undo",()=>O(t,{type:"undo_match",student:r},"Undone.")):c==="banned"?u:d("Leave out",h(null,`${i} gets no grade.`))}
      </div>
    </li>`}function Rc(t,{rule:e},s,n){let o=n.length>0;return a`
    <tr>
      <th scope="row">${s.name} <small class="muted">${U(s)}</small></th>
      <td>
        ${v(n,({student:r})=>r,r=>a`<button class="quiet" @click=${()=>Sn(t,r)}>${r.name}</button>`)}
        ${o?u:a`<span class="muted">Absent</span>`}
      </td>
      ${[s.hands,s.actions,s.answers].map(r=>a`<td class="figure wide">${o?S(r):""}</td>`)}
      <td class="figure"><b>${o||e.zero_for_absent?s.score:""}</b></td>
    </tr>`}function Pn(t,e,{code:s,student:n,name:o,typed:r="",chosen:i,person:l}){let c=(e.names?.rows??[]).filter(m=>m.person!==l),d={type:"match_player",course:e.code,code:s,student:n},h=e.classes.findIndex(m=>m.code===s),f=l&&!e.names?.rows.some(m=>m.person===l),p=a`<button @click=${()=>zr(t,e,String(l),o)}>Erase…</button>`;En(t,{name:o,typed:r,detail:"Pit remembers this for their other classes.",rows:c.map(m=>({...m,students:m.cells[h][4].map(([b])=>b)})),match:m=>m===null?{...d,left_out:!0}:{...d,person:c[m].person},undo:i?d:null,more:f&&t.views.console.is_owner?p:u})}function Yr(t,e){t.show(()=>{let s=g.report,n=s?.names?.rows.find(l=>l.person===e);if(!s||!n)return u;let o=n.name||U(n),r=n.cells.map((l,c)=>l[0]==="not_due"&&!l[4].length?u:Pc(t,s,n,c)),i=n.score===null?"No class counts for them yet.":`${n.score} of ${s.rule.points} for the term.`;return x(t,o,a`
        <p class="typed">${i} <span class="muted">${U(n)}</span></p>
        ${J(t)}
        <ul class="plain-list">${r}</ul>
        <div class="row">
          <button @click=${()=>Ic(t,s,e,o)}>Give a new private code</button>
          ${t.views.console.is_owner?a`<button @click=${()=>zr(t,s,e,o)}>Erase…</button>`:u}
        </div>`)})}function Pc(t,e,{person:s,cells:n},o){let[r,i]=[e.classes[o],n[o]],[l,c,,,d]=i,h=m=>O(t,{type:"mark_person",course:e.code,person:s,code:r.code,...m},"Saved."),f=d.map(([m,b,k])=>a`
      <button class="quiet" @click=${()=>Pn(t,e,{code:r.code,student:m,name:b,chosen:k,person:s})}><bdi>${b}</bdi></button>`),p=a`
    <input type="number" aria-label="Score for ${Q(r)}" min="0" max=${e.rule.points} step="any" placeholder=${c??""}
      ${C(t,l==="typed"?c:null,m=>h({score:m}))}>
    <label class="check">
      <input type="checkbox" ${C(t,l==="excused",m=>h({excused:m}))}>
      Excuse<span class="unseen"> ${Q(r)}</span>
    </label>`;return a`
    <li class="spread wrapping unplaced person-class">
      <div>
        <p><b><bdi>${Q(r)}</bdi></b></p>
        <p class="muted">${Bc(e,i)} ${f}</p>
      </div>
      <div class="row">${r.kind==="graded"?p:u}</div>
    </li>`}function Bc({classes:t},[e,,s,n,o]){let r=n===null?"":Q(t[n]);return[e==="made_up"&&`Made up on ${r}.`,e==="not_due"&&(r?`Stands in for ${r}.`:"Does not count."),e==="not_yet_enrolled"&&"Not yet enrolled.",s&&"Dropped as the lowest.",o.length?"Played as":e!=="made_up"&&e!=="not_yet_enrolled"&&"Absent."].filter(Boolean).join(" ")}function Ic(t,e,s,n){let o={question:`Give ${n} a new private code?`,detail:"It shows all their results, so make sure of who is asking. Their old codes and phones stop working.",yes:"Show the new code"};$(t,o,async()=>{let{ok:r,private_code:i}=await t.send({type:"issue_private_code",course:e.code,person:s}),l=a`
      <p class="code">${Xt(i??"")}</p>
      <p>They type it when they join a class, or at <b class="typed">${t.views.join.address}/course/${e.code}</b>.</p>`;r&&t.show(()=>x(t,`The private code for ${n}`,l))})}function zr(t,e,s,n){let o={question:`Erase ${n}?`,detail:"Their names, IDs, grades and answers go from the course and all its classes, for good. Their trades stay, under no name, since each is another player's too.",yes:"Erase for good",careful:!0};$(t,o,()=>O(t,{type:"erase_person",course:e.code,person:s},"Erased."))}var Lc=1e3,Dc=15,ws=1,qc="A struck score is dropped. * typed by hand. \u21BA made up. EX excused, or not yet enrolled.";function Qr(t,e){let{names:s,classes:n,people:o,enrolled:r,to_resolve:i}=e;s||(ws=1);let l=n.filter(c=>c.kind==="graded").length;return a`
    <section class="card stack course-grades" aria-label="Grades">
      <div class="spread wrapping"><h2>Grades</h2>${On(t)}</div>
      ${Nn([[o,r?"on the roster":"have played"],[l,l===1?"class is graded":"classes are graded"],[i,"to resolve"]])}
      ${s?a`${Rn(t)} ${nn([e,g.search,ws],()=>a`${Mc(t,e,s)} ${Fc(t,e,s.rows)}`)}`:a`<p class="muted">Names stay hidden until you ask, in case this screen is on the projector.</p>`}
    </section>`}function Mc(t,e,{players:s,rows:n}){let o=i=>{let{name:l,typed:c,code:d,student:h,verdict:f,classes:p,row:m}=i,b=e.classes.find(V=>V.code===d),k=(V,Ye)=>a`<button @click=${Ye}>${V}<span class="unseen">: ${l}</span></button>`,w=(V,Ye)=>()=>O(t,{type:"match_player",course:e.code,code:d,student:h,...V},Ye),T=m===null?null:n[m],F=T?`Another player already counts as ${T.name||U(T)}.`:i.why;return a`
      <li class="spread wrapping unplaced">
        <div>
          <p><b><bdi>${l}</bdi></b>${c?a` typed “${c}”`:u}</p>
          <p class="muted">${p>1?`In ${p} classes`:b&&Q(b)}. ${F}</p>
        </div>
        <div class="row">
          ${T?k("Same student",w({person:T.person},"Both count as one student.")):u}
          ${k("Match",()=>Pn(t,e,i))}
          ${f==="left_out"?k("Undo",w({},"Undone.")):u}
          ${f==="left_out"||f==="banned"?u:k("Leave out",w({left_out:!0},`${l} gets no grade.`))}
        </div>
      </li>`},r=(i,l)=>{let c=s.filter(({verdict:h,name:f,typed:p})=>["left_out","banned"].includes(h)===l&&wt(f,p)),d=v(c,({code:h,student:f})=>`${h} ${f}`,o);return c.length?a`<h3>${i}</h3><ul class="plain-list scrolling" aria-label=${i}>${d}</ul>`:u};return a`${r("To resolve",!1)} ${r("Left out",!0)}`}function Fc(t,e,s){let n=c=>c.cells.flatMap(d=>d[4].map(([,h])=>h)),o=g.search?s.filter(c=>wt(c.name,c.id,c.email,c.login,c.section,...n(c))):s;if(!o.length)return a`<p class="muted">${g.search?"Nobody here fits that.":"Nobody has played yet."}</p>`;let r=c=>a`
    <tr class=${c.dropped?"muted":""}>
      <th scope="row">
        <button class="quiet" @click=${()=>Yr(t,c.person)}><bdi>${c.name||U(c)}</bdi></button>
        <small class="muted">${[U(c),c.section,c.dropped&&"has dropped"].filter(Boolean).join(" \xB7 ")}</small>
      </th>
      <td class="figure"><b>${c.score}</b></td>
      <td class="figure">${S(c.cells.filter(d=>d[4].length).length)}</td>
      ${c.cells.map(d=>a`<td class="figure ${d[0]}${d[2]?" dropped":""}">${Hc(d)}</td>`)}
    </tr>`,i=ws*Math.max(Dc,Math.ceil(Lc/(e.classes.length+3)));return a`
    <div class="scrolling" tabindex="0" role="group" aria-label="Scores" @scroll=${c=>{let{scrollTop:d,scrollHeight:h,clientHeight:f}=c.target;i>=o.length||d+2*f<h||(ws+=1,t.draw())}}>
      <table class="listing">
        <tr>
          <th scope="col">Student</th>
          <th scope="col" class="figure">Term<small>of ${e.rule.points}</small></th>
          <th scope="col" class="figure">Came</th>
          ${e.classes.map(c=>a`<th scope="col" class="figure" title=${Q(c)}>${je(c)}<small class="clipped">${ys(c)}</small></th>`)}
        </tr>
        ${v(o.slice(0,i),c=>c.person,r)}
      </table>
    </div>
    <p class="muted">Press a name to excuse a class or type a score. ${qc}</p>`}function Hc([t,e,,,s]){return t==="not_due"?s.length?"came":"":t==="absent"?"absent":e===null?"EX":`${e}${{typed:"*",made_up:" \u21BA"}[String(t)]??""}`}var Uc={html:["Report","Its classes pooled, and its sections side by side"],xlsx:["Excel workbook","People, attendance, and every class's rows"],csv:["Trades as CSV","Each with its class, its date and lasting pseudonyms"],json:["Classes as JSON","Every hand in full"]},Bn="";addEventListener("hashchange",()=>{Bn=""});function Xr(t){let{courses:e,course:s,is_owner:n}=t.views.console,o=e.find(({code:l})=>l===(Bn||s))??e[0];hs(t,o.code,`/console/courses/${o.code}`);let r=g.report,i=l=>a`
    ${Qr(t,l)}
    <div class="roster">
      <div class="stack">
        ${Vr(t,o,l)} ${gs(t,l)}
        ${n?a`${jr(t,o)} ${Er(t,o)}`:u}
      </div>
      <div class="stack">
        ${bs(t,l)} ${ps(t,l)}
        <section class="card stack" aria-label="Download"><h2>The whole course</h2>${ls(t,g.url,Uc)}</section>
      </div>
    </div>`;return a`
    ${jc(t,o)}
    <p class="problem" role="alert">${g.problem||u}</p>
    ${r?i(r):a`<p class="muted" role="status">Counting who took part…</p>`}`}function jc(t,e){let{courses:s,is_owner:n}=t.views.console,o=i=>{Bn=i,t.draw()},r=a`
    <select aria-label="Course" @change=${i=>o(A(i).value)}>
      ${s.map(({code:i,title:l})=>a`<option value=${i} .selected=${i===e.code}>${l}</option>`)}
    </select>`;return a`
    <div class="spread wrapping course-heading">
      <div class="row">
        <h2 class=${s.length>1?"unseen":""}><bdi>${e.title}</bdi></h2>
        ${s.length>1?r:u} ${Sr(t,e)}
      </div>
      <div class="row">
        <button @click=${()=>oe(t,{type:"new_class",course:e.code})}>Start its next class</button>
        <a class="button" href="/course/${e.code}/season?from=${t.views.class.code}" target=${ue}>Show the season</a>
        ${n?De(t,"New course",o):u}
      </div>
    </div>`}var vs="/console/rules";function Ve(){return j(vs)}function Zr(t){return cs(`${vs}/preview`,"application/json",JSON.stringify(t))}function ei(t,e){return Fe(`${vs}/upload`,t,e)}function ti(t){return`${vs}/download?${new URLSearchParams(t)}`}var Vc=100,We=null;function si(t){if(!D(t.views))return u;let{dealing:e,hands_each:s,closes_at:n}=t.views.class.settings,o=i=>t.send({type:"configure",...i},Y),r=i=>o({closes_at:i?new Date(i).getTime()/1e3:null});return a`
    <section class="card stack" aria-label="Hands that students deal">
      <div class="row limits">
        <label class="field">
          <b>Hands each</b>
          <input type="number" min="1" max=${Vc} placeholder="No limit" ${C(t,s,i=>o({hands_each:i}))}>
        </label>
        <label class="field">
          <b>No hand starts after</b>
          <input type="datetime-local" max="2200-01-01T00:00" ${C(t,n&&Wc(n),r)}>
        </label>
      </div>
      ${e==="alone"?Gc(t):Jc(t)}
    </section>`}function Wc(t){let e=new Date(t*1e3);return new Date(e.getTime()-e.getTimezoneOffset()*6e4).toISOString().slice(0,16)}function ni(t){return!mt(t.views)||t.views.hosted_tables.paused?[]:[{label:"Copy the link",key:"copy",run:async()=>{try{await navigator.clipboard.writeText(t.views.join.url),t.say("The link is copied. Paste it into a message to your students.","done")}catch{t.say("This browser would not copy it. The link is under Class.","refused")}}}]}function Gc(t){return a`
    <div class="field shared-link">
      <b>The link to send to students</b>
      <code>${t.views.join.url}</code>
    </div>
    <p class="problem">
      <b>Pit has to stay running and reachable until everyone has played.</b> Leave this computer on, open and
      online. ${Kc(t)}
    </p>
    ${t.views.class.settings.ask_identity?u:a`<p>To grade it, ask for IDs under <a href="#roster">Roster</a> before you send the link.</p>`}`}function Kc(t){let{tunnel:e,public_url:s}=t.views.console.network;return e?.state!=="up"?s?"":"This link works only on this computer's own network. For students elsewhere, get a public address first.":e.kind==="named"?"":"This address may change if Pit restarts or the connection drops, and then you must send the new link."}function Jc(t){let{allowed:e}=t.views.hosted_tables,s=t.views.class.rules.name;return a`
    <details @toggle=${()=>zc(t)}>
      <summary>Hosts can pick: ${[...new Set([s,...e.map(({name:n})=>n)])].join(", ")}</summary>
      ${We instanceof Error?a`<p class="problem" role="alert">${We.message}</p>`:u}
      <div class="allowed-rules">${Array.isArray(We)?Yc(t,We):u}</div>
      ${We?u:a`<p class="muted" role="status">Loading the rules…</p>`}
      <p class="muted">To offer rules of your own, save them under <a href="#rules">Rules</a>.</p>
    </details>`}function Yc(t,e){let s=e.map(({name:r,description:i,...l})=>({name:r,rules:l})),{allowed:n}=t.views.hosted_tables,o=[...s,...n.filter(({name:r})=>!s.some(i=>i.name===r))];return v(o.filter(({name:r})=>r!==t.views.class.rules.name),({name:r})=>r,r=>{let i=c=>t.send({type:"allow_rules",...r,allowed:c},Y),l=n.some(({name:c})=>c===r.name);return a`<label class="check"><input type="checkbox" ${C(t,l,i)}>${r.name}</label>`})}async function zc(t){We=await Ve().then(({presets:e,saved:s})=>[...e,...s],e=>e),t.draw()}function oi(t){let e=t.views.class,s=N(t.views)?u:_s(t);return e.phase==="ended"||D(t.views)||!e.split&&s===u?u:a`
    <section class="card spread wrapping experiment" aria-label="Experiment">
      ${e.split?a`<div class="row"><b>The room is split</b>${In(e)}</div>`:u} ${s}
    </section>`}function In({rules:t,split:e}){return a`<p><span class="tag">A</span> ${t.name} <span class="tag">B</span> ${e?.name}</p>`}function _s(t){let{matching:e}=t.views.people;return e?a`<p><b>Same cards:</b> ${e}</p>`:u}function ri(t){let{join:e,console:s,class:n}=t.views;if(n.phase==="ended")return u;let{locked:o}=n.settings,{reached:r}=s.network,i=vr(t)??Qc(t);return a`
    <aside class="stack joining" aria-label="Joining">
      <h2 class="network-check ${r?"reached":""}" role="status">
        ${r?"\u2713 Phones can reach Pit":"No other device has connected yet"}
      </h2>
      ${r?u:i}
      <section class="card stack invitation">
        ${dr(e)}
        <p><a href=${e.url} target="_blank">${e.address}</a><b class="code">${e.code}</b></p>
        <button @click=${()=>t.send({type:"configure",locked:!o})}>
          ${o?"Joining is locked. Unlock":"Lock joining"}
        </button>
      </section>
      ${r?i:u}
    </aside>`}function Qc(t){let e=a`${Xc(t)} ${Zc(t)}`;return t.views.console.network.reached?a`<details class="card"><summary>Some phones cannot get in?</summary><div class="stack">${e}</div></details>`:a`<section class="card stack network">${e}</section>`}function Xc(t){let{only_this_computer:e,public_url:s,choices:n}=t.views.console.network;return s?a`<p>Scan the code with your own phone. If nothing loads, check that ${s} leads to Pit.</p>`:t.views.console.is_owner?e?a`
      <p>Only this computer can open this address. Connect it to the Wi-Fi, or give it an address on the internet.</p>
      ${hn(t)}`:a`
    <p>Scan the code with your own phone. If nothing loads, the Wi-Fi probably keeps devices apart, as on most campuses.</p>
    ${hn(t)}
    <details>
      <summary>Other things to try</summary>
      <ol>
        <li>Put the phone on the same Wi-Fi as this computer, and turn off any VPN.</li>
        ${n.length>1?a`<li>Pick another address below.</li>`:u}
        <li>Let Python through this computer's firewall.</li>
        <li>For a handful of students, put everyone on a phone's hotspot.</li>
      </ol>
    </details>`:a`<p>Scan the code with your own phone. If nothing loads, ask this Pit's owner for a public address.</p>`}function Zc(t){let{choices:e,address:s}=t.views.console.network;return e.length<2?u:a`
    <label class="field">
      Address in the QR code
      <select ${C(t,s,o=>t.send({type:"choose_address",address:o},Y))}>
        ${v(e,({address:o})=>o,({name:o,address:r})=>a`<option value=${r}>${r} (${o})</option>`)}
      </select>
    </label>`}var el=["spades","clubs","hearts","diamonds"],Ln={spades:"M50 0C40 20 6 38 6 61c0 13 10 21 21 21 8 0 15-4 19-10-1 12-5 21-13 28h34c-8-7-12-16-13-28 4 6 11 10 19 10 11 0 21-8 21-21C94 38 60 20 50 0z",clubs:"M50 1a22 22 0 0 0-17 36 22 22 0 1 0 13 31c-1 14-5 24-13 32h34c-8-8-12-18-13-32a22 22 0 1 0 13-31A22 22 0 0 0 50 1z",hearts:"M50 98C40 76 3 56 3 29 3 14 14 4 27 4c11 0 19 7 23 17C54 11 62 4 73 4c13 0 24 10 24 25 0 27-37 47-47 69z",diamonds:"M50 0C39 18 26 35 11 50c15 15 28 32 39 50 11-18 24-35 39-50C74 35 61 18 50 0z"};function Dn(t){return el["\u2660\u2663\u2665\u2666".indexOf(t)]}function tl(t,{named:e=!1}={}){return a`<svg class="suit ${t}" viewBox="0 0 100 100" role="img" aria-label=${t} aria-hidden=${e}
    ><path d=${Ln[t]}></path></svg>`}function ks(t){return t.split("**").map((e,s)=>s%2?a`<b>${ii(e)}</b>`:ii(e))}function ii(t){return t.split(/([♠♣♥♦](?:↔[♠♣♥♦])?)/).map((e,s)=>{if(s%2===0)return e;let n=[...e].map(o=>o==="\u2194"?"\u2194\uFE0E":tl(Dn(o)));return a`<span class="figure">${n}</span>`})}var sl=/[♠♣♥♦](?![^<]*>)/g,nl=/[♠♣♥♦]↔[♠♣♥♦](?![^<]*>)/g;function _e(t){let s=t.replace(nl,'<span class="figure">$&</span>').replace(sl,n=>{let o=Dn(n);return`<svg class="suit ${o}" viewBox="0 0 100 100" role="img" aria-label="${o}"><path d="${Ln[o]}"/></svg>`});return a`<div class="markdown" .innerHTML=${s.replaceAll("\u2194","\u2194\uFE0E")}></div>`}function xs({choices:t,result:e},s=null){let n=e?.tallies.reduce((r,i)=>r+i,0)||1,o=(r,i)=>{let l=e?.tallies[i]??0,c=Math.round(100*l/n),d=r===e?.answer;return a`
      <li class=${d?"right":""} style="--share: ${c}%">
        <span class="words">
          ${ks(r)} ${d?a`<span class="tag">✓ Right</span>`:u}
          ${r===s?a`<span class="tag">Yours</span>`:u}
        </span>
        ${e?a`<span class="figure"><b>${c}%</b> <span class="muted">(${S(l)})</span></span>`:u}
      </li>`};return a`<ul class="plain-list tallies">${t.map(o)}</ul>`}var ol={question:"Is this screen off the projector?",detail:"The next screen has a QR code that gives this console to whoever scans it first. Students must not see it.",yes:"Only I can see it"};function As(t){return a`<button @click=${()=>$(t,ol,()=>rl(t))}>Open the console on my phone</button>`}async function rl(t){try{let{url:e,svg:s,minutes:n}=await j("/console/phone-link",{method:"POST"}),o=new DOMParser().parseFromString(s,"image/svg+xml").documentElement,r=a`
      <a class="sign-in-code" href=${e} aria-label="The link in the QR code">${o}</a>
      <p>Scan it with your own phone. It works once, within ${n} minutes.</p>
      <p class="muted">If a student gets there first, press <b>Sign out other browsers</b> under Settings.</p>`;t.show(()=>x(t,"The console on your phone",r))}catch(e){t.say(e.message,"refused")}}var Ts="/console/lessons";function ai(){return j(Ts)}function ci(){return j(`${Ts}/answers`)}function li(t,e,s){return Fe(`${Ts}/upload`,t,e,s?{}:{ask:""})}function de(t,e){return as(`${Ts}/${t}${e?`?${new URLSearchParams({plan:e})}`:""}`)}var il={question:"Show every answer on this screen?",detail:"The class may be looking at it, and nobody has read the answers yet. On your phone you can read them alone.",yes:"Show them here",careful:!0},X=null;function ui({views:t}){let{step:e,title:s}=t.question.current??t.lesson;return JSON.stringify([t.class.code,e,s])}function Ss(t,e){let s=ui(t),n=()=>ui(t)===s?il:"The class has moved on.";X?.question!==s&&(X=null);let o=async()=>{try{let{step:d,answers:h}=await ci();d===e.step&&(X={question:s,answers:h,count:(t.views.question.current??t.views.lesson).answered}),t.draw()}catch(d){t.say(d.message,"refused")}},r=()=>{X=null,t.draw()},i=d=>{let h=e.picked.includes(d);return a`
      <li class="spread">
        <span>${d}</span>
        <button class=${h?"primary":""} @click=${()=>t.send({type:"pick_answer",step:e.step,text:d,shown:!h})}>
          ${h?"Take down":"Project"}
        </button>
      </li>`},l=[...new Set([...X?.answers??[],...e.picked])],c=e.answered-(X?.count??0);return a`
    <section class="card stack" aria-label="Answers">
      <div class="spread wrapping">
        <h2>${y(e.answered,"answer")}</h2>
        <div class="row">
          <button @click=${X||!qe?o:()=>$(t,n,o)}>${X?`Refresh${c>0?` (${c} new)`:""}`:"Read the answers"}</button>
          ${X?a`<button @click=${r}>Hide</button>`:u}
        </div>
      </div>
      ${X?u:a`<p class="muted">They come without names. If this screen is mirrored, read them on your phone.</p>`}
      ${l.length?a`<ul class="plain-list answers">${v(l,d=>d,i)}</ul>`:u}
    </section>`}var al={question:"Stop the lesson here?",detail:"Its hands and answers are kept, the class stays open, and you can resume the lesson later.",yes:"Stop the lesson"};function di(t){let{lesson:e,notes:s}=t.views;return a`
    <div class="columns">
      <div class="stack">
        ${e.asks&&!e.choices.length&&!t.views.question.current?Ss(t,e):u}
        <details class="card notes" ?open=${!yn}>
          <summary>Your notes <span class="muted">· they hold the answers${yn?", so open them only if the class cannot see this screen":""}</span></summary>
          ${s.notes?_e(s.notes):a`<p class="muted">This step has none.</p>`}
        </details>
        ${cl(t)}
      </div>
      ${ul(t)}
    </div>`}function cl(t){let{lesson:e}=t.views,s=ve(t);return e.showing_hand||!(e.text||e.choices.length||s)?u:a`
    <section class="card stack">
      <h2>On the projector</h2>
      ${_e(e.text)} ${e.choices.length?xs(e):u}
      ${s?ll(s):u}
    </section>`}function ll({slide:t,stage:e}){return e==="ask"||e==="votes"?a`<p><b>${t.ask}</b></p>`:a`<p><b>${t.call?.answer??t.title}</b></p><p>Ask the room: ${t.question}</p>`}function ul(t){let{lesson:e,notes:s}=t.views,n=new Date(s.ends_at*1e3).toLocaleTimeString(void 0,{timeStyle:"short"}),o=s.outline.map(({title:r,minutes:i,visited:l},c)=>a`
      <li>
        <button aria-current=${c===e.step?"step":"false"} ?disabled=${N(t.views)} @click=${()=>t.send({type:"go_to_step",step:c})}>
          <span class="muted figure">${l&&c!==e.step?"\u2713":c+1}</span>
          <span>${r}</span>
          <span class="muted figure" aria-label=${y(i,"minute")}>${i} min</span>
        </button>
      </li>`);return a`
    <section class="card stack" aria-label="The plan">
      <h2>${e.lesson}</h2>
      <p class="muted">At this pace you end at ${n}.</p>
      <ol class="plain-list outline">${o}</ol>
      <div class="row">
        <a class="button" href=${de("guide")} target="_blank">Guide</a>
        <a class="button" href=${de("handout")} target="_blank">Handout</a>
        ${As(t)}
        ${s.late_minutes?a`<button @click=${()=>t.send({type:"call_on_time"})}>Call this on time</button>`:u}
        <button @click=${()=>$(t,dn(t,e.step,al),()=>t.send({type:"end_lesson"}))}>Stop the lesson</button>
      </div>
    </section>`}var ke=null,qn="";function dl(t){if(ke||(ke="loading",Es(t)),ke==="loading")return a`<p class="muted">Loading the lesson plans…</p>`;if(ke instanceof Error)return a`<p class="problem" role="alert">${ke.message} <button @click=${()=>Es(t)}>Try again</button></p>`;let{plans:e,max_upload_bytes:s}=ke,n=e.find(({key:o})=>o===qn)??e[0];return a`
    ${v(t.views.notes.stopped??[],({run:o})=>o,o=>hl(t,o))}
    <div class="library">
      <section class="stack" aria-label="Lesson plans">
        ${v(e,({key:o})=>o,o=>fl(t,o,o===n))}
        ${Me("Upload your own\u2026",o=>hi(t,o,s))}
        <a class="button" href=${de("handout")} target="_blank">Handout of the rules in force</a>
      </section>
      ${ml(t,n)}
    </div>`}function hl(t,{run:e,lesson:s,step:n,title:o}){let r=()=>t.send({type:"resume_lesson",lesson:e});return a`
    <section class="card spread wrapping" aria-label="Stopped: ${s}">
      <p><b>${s}</b> stopped at step ${n+1}, ${o}</p>
      <button ?disabled=${N(t.views)} @click=${r}>Resume the lesson</button>
    </section>`}async function Es(t){ke=await ai().catch(e=>e),t.draw()}async function hi(t,e,s,n=!1){try{let{key:o,replaced:r,taken:i}=await li(e,s,n);if(i){let l=`${e.name} has the same title. To keep both, change the title in the file.`,c={question:`Replace your plan ${i}?`,detail:l,yes:"Replace",careful:!0};return $(t,c,()=>hi(t,e,s,!0))}qn=o,await Es(t),t.say(`${e.name} ${r?"has replaced your plan of the same title":"is on the list"}.`,"done")}catch(o){us(t,o)}}function fl(t,{key:e,own:s,title:n,minutes:o,level:r},i){return a`
    <button class="plan" aria-pressed=${i} @click=${()=>{qn=e,t.draw();let c=document.getElementById("plan-preview");c&&c.getBoundingClientRect().top>innerHeight/2&&c.scrollIntoView()}}>
      ${n}<small class="muted">${[y(o,"minute"),r,s&&"your own"].filter(Boolean).join(" \xB7 ")}</small>
    </button>`}function ml(t,e){let{key:s}=e,o=t.views.class.phase==="ended"?"Start a new class first.":N(t.views)?"It can start after the bell.":"",r=()=>$(t,{question:`Delete ${e.title}?`,detail:"Classes that have used it keep their own copy.",yes:"Delete"},()=>t.send({type:"delete_plan",plan:s},{done:"Deleted."}).then(()=>Es(t))),i=(l,c)=>c?a`<h3>${l}</h3>${_e(c)}`:u;return a`
    <section id="plan-preview" class="card stack" aria-label="Preview">
      <h2>${e.title}</h2>
      <p>${e.summary}</p>
      <div class="row">
        <button class="primary" ?disabled=${!!o} @click=${()=>t.send({type:"start_lesson",plan:s})}>Start this lesson</button>
        <a class="button" href=${de("guide",s)} target="_blank">Teacher's guide</a>
        <a class="button" href=${de("handout",s)} target="_blank">Student handout</a>
        <a class="button" href=${de("file",s)} download>Download to edit</a>
        ${e.own?a`<button class="quiet" @click=${r}>Delete…</button>`:u}
      </div>
      ${o?a`<p class="muted">${o}</p>`:u}
      ${e.goals.length?a`<h3>Students will be able to</h3>
            <div class="markdown"><ul>${e.goals.map(l=>a`<li>${l}</li>`)}</ul></div>`:u}
      <h3>Steps, by the minute that they start</h3>
      <div>${e.steps.map(pl)}</div>
      ${i("Before the class",e.preparation)} ${i("Homework",e.homework)}
    </section>`}function pl({starts_at:t,label:e,title:s,plays:n,text:o,choices:r,answer:i,notes:l}){let c=d=>a`<li>${d}${d===i?" (right)":""}</li>`;return a`
    <details class="step">
      <summary><span class="muted figure">${t}</span><span>${s}</span><span class="tag">${e}</span></summary>
      <div class="stack">
        ${n?a`<p class="muted">${n}</p>`:u}
        ${o||r.length?a`<div class="shown stack">${_e(o)}<ul>${r.map(c)}</ul></div>`:u}
        ${_e(l)}
      </div>
    </details>`}function fi(t){return t.views.lesson.lesson&&t.views.notes.outline?di(t):dl(t)}var gl={question:"Ring the bell now?",detail:"Trading stops at every table, and the hand is paid out as it stands.",yes:"Ring the bell"},bl={question:"Void this hand?",detail:"Its trades are called off, no money moves, and it is left out of the results.",yes:"Void the hand"},Mn={question:"End the class?",detail:"It takes no more hands after that. Its debrief and downloads stay.",yes:"End the class"};function Ge(t){let{phase:e,hand:s,code:n,finished_hands:o,rehearsal:r}=t.views.class,i=(f,p,m,b)=>({label:f,key:p,run:()=>t.send(m,{done:b})}),l=(f,p,m,b)=>{let k=()=>t.views.class.hand?.number===s?.number&&Ge(t).some(T=>T.label===f),w=()=>k()?b:$l(t.views.class,m);return{label:f,key:p,run:()=>$(t,w,()=>t.send({type:m,hand:s?.number}))}},c=o.length?[{label:"Debrief",key:"d",run:()=>location.assign(`/debrief/${n}`)}]:[],d=ss(t);if(d)return ns(t,d);if(e==="ended"){let f=r?i("Start the real class","n",{type:"leave_rehearsal"}):i("Start a new class","n",{type:"new_class",course:t.views.join.course});return[...c,f]}if(D(t.views)){let{paused:f,past_deadline:p}=t.views.hosted_tables,m=`Any hands that students are playing are called off. ${Mn.detail}`,b=l("End class","e","end_class",{...Mn,detail:m}),k=i("Go back to dealing","g",{type:"configure",dealing:"instructor"});if(p&&!f&&!R(t.views).length)return[...c,b,k];let w=t.views.class.settings.dealing==="alone",T=c.map(F=>({...F,run:async()=>(w||(await t.send({type:"pause"})).ok)&&F.run()}));return[f?i("Resume"," ",{type:"resume"}):i(w?"Pause everyone":"Pause all tables"," ",{type:"pause"}),...T,k,b]}if(R(t.views).length){let f=t.views.hosted_tables.paused?"resume":"pause";return[i(f==="pause"?"Pause all tables":"Resume"," ",{type:f}),...c]}if(Le(t))return br(t);if(e==="lobby"||e==="results")return[i(s?"Next hand":"Deal"," ",{type:"deal"}),i("Practice hand","x",{type:"deal",practice:!0}),...c,...yl(t),l("End class","e","end_class",Mn)];let h=[i("Add 30 seconds","t",{type:"add_time",seconds:30},"Added 30 seconds."),l("Ring the bell","r","bell",gl)];return[s?.paused?i("Resume"," ",{type:"resume"}):i("Pause"," ",{type:"pause"}),...h.map(f=>({...f,disabled:e!=="playing"})),l("Void","v","void",bl)]}function yl(t){let{people:e,class:s}=t.views;if(!e.finalists.length||e.next_tables.length<2)return[];let n=s.hand?.number??0,o=i=>()=>t.send({type:"deal",final:i,hand:n}),r=()=>{let{finalists:i,students:l}=t.views.people;return(t.views.class.hand?.number??0)!==n||!i.length?"The class has moved on.":{question:"Deal a final?",detail:`The leaders are ${i.map(d=>l[d].name).join(", ")}. They can play at one table, while everyone else watches on their phones and calls the result. Or everyone can play, with those nearest in rank. Banks move as usual, and the podium follows.`,yes:"The leaders play",instead:{label:"Everyone plays, by rank",run:o("rank")}}};return[{label:"Final",key:"z",run:()=>$(t,r,o("leaders"))}]}function $l({phase:t,hand:e},s){return t==="ended"?"The class has ended.":t==="countdown"||t==="playing"?"Another hand has begun.":s==="end_class"?"The class has moved on.":e?.void?"The hand has been called off already.":`The hand has reached its bell.${s==="void"?" To take it back, strike it under Results in the console.":""}`}function Ke(t,e){let{code:s,phase:n}=t.views.class,o=({label:l,run:c,disabled:d},h="")=>a`<button class=${h} ?disabled=${d||!t.link.online} @click=${c}>${l}</button>`,r=n==="lobby"&&t.views.class.settings.dealing!=="alone"&&!L(t.views).length,i=r?a`<a class="button primary next" href="/projector/${s}" target=${ue}>Show the QR code</a>`:o(e[0],"primary next");return a`${i}<div class="row others">${v(e.slice(r?0:1),({key:l})=>l,l=>o(l))}</div>`}function mi(t){let e=Le(t);if(!e)return null;let s=a`<a href="#lessons">Step ${e.step+1} of ${e.steps}</a> · ${e.label}`;return a`
    <section class="card now" aria-label="Now">
      <div><h2>${e.title}</h2><p class="muted">${s}${vl(t,e)} · ${wl(t)}</p></div>
      ${Ke(t,Ge(t))}
    </section>`}function wl(t){let e=t.views.notes.late_minutes,s=e?`${y(Math.abs(e),"minute")} ${e>0?"behind":"ahead"}`:"On time";return a`<span class="tag ${e>0?"behind":""}">${s}</span>`}function vl(t,e){let s=L(t.views),n=ve(t);if(e.asks)return` \xB7 ${S(e.answered)} answered`;if(e.kind==="join")return` \xB7 ${S(s.length)} here`;if(!ts(t))return" \xB7 working out the slides\u2026";if(n)return` \xB7 slide ${n.place}`;if(!e.hands)return"";let o=s.filter(r=>r.ready).length;return` \xB7 ${e.hands_played} of ${y(e.hands,"hand")} played \xB7 ${S(o)} of ${S(s.length)} ready`}function pi(t){let e={" ":" ",PageDown:" ",PageUp:"b"};addEventListener("keydown",s=>{if(location.hash!=="#lessons"||Xn(s)||t.dialog||!t.views.class)return;let n=Le(t)&&Ge(t).find(({key:o})=>o===e[s.key]);n&&(s.preventDefault(),n.run())})}function gi(t){return t.map(e=>a`<p>${ks(e)}</p>`)}function bi(t){return[a`<section class="card stack" aria-label="The game">${gi([...t.summary,...t.twists])}</section>`,a`<section class="card stack"><h2>How to trade</h2>${gi(t.how_to_play)}</section>`]}var _l=250,yi="rules-draft";function re(t){return Array.isArray(t)?t.join(", "):String(t??"none")}function Fn(t,e){return Object.keys(t).every(s=>re(t[s])===re(e[s]))}var Je=class{constructor(e,s){this.app=e,this.catalogue=s,this.source=this.inForce(),this.lastInForce=M(e.views).rules,this.edited=!1,this.typed={},this.students="",this.showsAll=!1,this.preview=null,this.problems=[],this.failure="",this.previewed="",this.checked="",this.timer=0;let n=kt(yi);this.load(n?.source??this.source,n?.edits)}get fields(){return this.catalogue.games.find(({game:e})=>e===this.source.game)?.fields??[]}get isBroken(){return this.fields.some(({key:e})=>this.problemWith(e))}get isInForce(){return this.holds(M(this.app.views).rules)}get isSideB(){let{split:e}=M(this.app.views);return!!(e&&this.preview&&this.holds({...e,name:this.preview.rules.name}))}followTheClass(){let[e,s]=[this.lastInForce,M(this.app.views).rules];e.name===s.name&&Fn(e.options,s.options)||(this.lastInForce=s,this.holds(e)&&this.load(this.inForce()))}inForce(){let{game:e,name:s,options:n}=M(this.app.views).rules;return[...this.catalogue.saved,...this.catalogue.presets].find(i=>i.name===s&&Fn(n,i))??{...n,game:e,name:s,description:""}}load(e,s){this.source=e,this.edited=!!s,this.typed=Object.fromEntries(this.fields.map(({key:n})=>[n,s?.[n]??re(e[n])])),this.showsAll=this.fields.some(n=>!n.common&&this.differs(n)),this.problems=[],this.keepForReload(),this.check()}differs({key:e,standard:s}){return this.typed[e]!==re(s)}edit(e,s){e==="students"?this.students=s:[this.typed[e],this.edited]=[s,!0],this.keepForReload(),this.app.draw()}keepForReload(){let e=this.checked===JSON.stringify(this.request())&&this.isInForce;he(yi,e?null:{source:this.source,edits:this.edited?this.typed:null})}keepFresh(){this.previewed!==this.fingerprint()&&(this.previewed=this.fingerprint(),clearTimeout(this.timer),this.timer=setTimeout(()=>this.check(),_l))}async check(){clearTimeout(this.timer);let e=this.fingerprint();this.previewed=e;try{let{preview:s,problems:n}=await Zr(this.request());return e!==this.fingerprint()?this.check():(this.preview=s??this.preview,this.problems=n,this.checked=JSON.stringify(this.request()),this.failure="",this.showsAll||=this.fields.some(({key:o,common:r})=>!r&&this.problemWith(o)),s)}catch(s){return this.failure=s.message,null}finally{this.app.draw()}}problemWith(e){return this.problems.filter(({option:n})=>n===e).map(({message:n})=>n).join(" ")}async refreshCatalogue(){try{this.catalogue=await Ve()}catch(e){this.failure=e.message}this.app.draw()}holds({name:e,options:s}){let n=this.isBroken?null:this.preview?.rules;return n?.name===e&&Fn(n.options,s)}request(){let{game:e,name:s,description:n}=this.source;return{values:{game:e,...this.typed,...this.edited?{}:{name:s,description:n}},students:this.students}}fingerprint(){let e=this.app.views.people.next_tables.map(({students:s})=>s.length);return JSON.stringify([this.request(),e,M(this.app.views).rules.options])}};async function xe(t,e){let s=await t.check();if(s)return e(t,s);t.app.say(t.failure||"Mend the marked options first.","refused");let n=t.fields.find(({key:o})=>t.problemWith(o));requestAnimationFrame(()=>document.getElementById(`rule-${n?.key}`)?.focus())}function Hn({app:t},{rules:{name:e,options:s}}){let n=M(t.views).split?"The split has ended. ":"";return Cs(t,{name:e,options:s},null,`${n}The next hand is ${e}.`)}function Cs(t,e,s,n){let o=({name:i,options:l})=>({name:i,rules:l}),r={type:"choose_rules",...o(e),split:s&&o(s),after_bell:!0};return t.send(r,{done:n})}function $i(t,{rules:{name:e,options:s},description:n}){let o=Object.entries({...s,name:e,description:n}).map(([i,l])=>[i,re(l)]),r=ti(Object.fromEntries(o));Object.assign(document.createElement("a"),{href:r,download:""}).click()}async function wi(t,e){let{app:s}=t;try{t.load(await ei(e,t.catalogue.max_upload_bytes)),s.say(`${e.name} is in the form.`,"done")}catch(n){us(s,n)}}function vi(t,{rules:e}){let{app:s,source:n,catalogue:o}=t,r=o.presets.some(({name:c})=>c===n.name)?null:n;async function i(c,d=!1){let h=await s.send({type:"save_rules",rules:e.options,...c,replace:d},{done:"Saved."});if(h.code==="name_taken"){let f={question:"Replace them?",detail:h.message??"",yes:"Replace"};$(s,f,()=>i(c,!0))}else h.ok&&(s.show(null),await t.refreshCatalogue(),t.load(t.catalogue.saved.find(({name:f})=>f===h.name)??n))}let l=()=>a`
    <form class="stack" @submit=${P(i)}>
      <label class="field">
        <b>Name</b><input name="name" required data-focus autocomplete="off" value=${r?.name??""}>
      </label>
      <label class="field">
        <b>A note for yourself</b><input name="description" autocomplete="off" value=${r?.description??""}>
      </label>
      <p class="problem" role="alert">${s.problem||u}</p>
      <button class="primary">Save</button>
    </form>`;s.show(()=>x(s,"Save these rules",l()))}function _i(t){let{name:e}=t.source;$(t.app,{question:`Delete ${e}?`,detail:"The rules in force and the hands already played stay as they are.",yes:"Delete"},async()=>{await t.app.send({type:"delete_rules",name:e},{done:"Deleted."}),await t.refreshCatalogue()})}function xi(t){let e=i=>Ai(i)?0:i.control==="switch"?2:1,s=({key:i,needs:l})=>t.problemWith(i)||Object.keys(l).every(c=>t.typed[c]===re(l[c])),n=t.fields.filter(s).sort((i,l)=>e(i)-e(l)),o=i=>a`
    <div class="rule-fields">
      ${v(n.filter(l=>l.common===i),({key:l})=>`${t.source.game} ${l}`,l=>kl(t,l))}
    </div>`,r=i=>{t.showsAll=i.target.open,t.app.draw()};return a`
    <section class="card stack rule-options" aria-labelledby="rule-options">
      <h2 id="rule-options">Options</h2>
      ${o(!0)}
      <details .open=${t.showsAll} @toggle=${r}>
        <summary>More options</summary>
        ${o(!1)}
      </details>
    </section>`}function Un(t,e){return a`<p class="problem" id="rule-${e}-problem" aria-live="polite">${t.problemWith(e)||u}</p>`}function kl(t,e){let{key:s,label:n,help:o,standard:r}=e,i=xl[e.control](t,e),l=typeof r=="boolean"?r?"on":"off":re(r);return a`
    <div class="field ${Ai(e)?"wide":""}">
      ${e.control==="switch"?a`<label class="check">${i}<b>${n}</b></label>`:a`<label for="rule-${s}"><b>${n}</b></label>${i}`}
      ${Un(t,s)}
      <p class="muted" id="rule-${s}-help">
        ${o} ${t.differs(e)?a`<span class="tag">Standard: ${Ti(l)}</span>`:u}
      </p>
    </div>`}var xl={switch:Al,menu:Tl,number:ki,text:ki};function Al(t,{key:e}){return a`
    <input
      type="checkbox" id="rule-${e}" .checked=${t.typed[e]==="true"}
      aria-describedby=${jn(e)} aria-invalid=${!!t.problemWith(e)}
      @change=${s=>t.edit(e,String(A(s).checked))}
    >`}function Tl(t,{key:e,words:s}){return a`
    <select
      id="rule-${e}" aria-describedby=${jn(e)} aria-invalid=${!!t.problemWith(e)}
      @change=${n=>t.edit(e,A(n).value)}
    >
      ${s.map(n=>a`<option value=${n} .selected=${n===t.typed[e]}>${Ti(n)}</option>`)}
    </select>`}function ki(t,{key:e,words:s,control:n}){return a`
    <input
      id="rule-${e}" .value=${t.typed[e]} list=${s.length?`rule-${e}-words`:u}
      inputmode=${n==="number"?"numeric":"text"} autocomplete="off" autocapitalize="off" spellcheck="false"
      aria-describedby=${jn(e)} aria-invalid=${!!t.problemWith(e)}
      @input=${o=>t.edit(e,A(o).value)}
    >
    <datalist id="rule-${e}-words">${s.map(o=>a`<option value=${o}></option>`)}</datalist>`}var Ai=t=>Array.isArray(t.standard),jn=t=>`rule-${t}-problem rule-${t}-help`,Ti=t=>t.replace(/_/g," ");function Si(t){let{app:e}=t;if(e.views.people.one_pit||e.views.class.phase==="ended"||D(e.views))return u;let{rules:s,split:n}=M(e.views),o=()=>xe(t,(h,f)=>Cs(e,s,f.rules,"The room is split from the next hand on.")),r=()=>Cs(e,s,null,`The split has ended. Every table plays ${s.name}.`),i=t.isInForce?"Change an option or pick another preset first.":t.preview?.cannot_split,l=!t.isBroken&&!i;return a`
    <section class="card stack">
      <h2>${n?"The room is split":"Run an experiment"}</h2>
      ${n?a`
    ${In({rules:s,split:n})}
    <p class="muted">Tables get one at random, and the other in the hand after. Play an even number of hands.</p>
    ${_s(e)}
    ${l&&!t.isSideB?a`<button @click=${o}>Make the form's rules side B</button>`:u}
    <button @click=${r}>End the split, and keep side A</button>`:a`
    <p class="muted">
      Half the tables keep ${s.name}, and half play the rules in this form. The debrief compares the two.
    </p>
    <button ?disabled=${!l} @click=${o}>Split the room</button>
    ${i?a`<p class="muted">${i}</p>`:u} ${_s(e)}`}
    </section>`}var q=null;function Ei(t){return q||Oi(t),Sl(t)}function Ci(t){let{phase:e,split:s}=t.views.class,n=q;return!(location.hash==="#rules"&&(e==="lobby"||e==="results")&&!s)||!(n instanceof Je)||!n.preview||n.isInForce?[]:[{label:"Use these rules",key:"",run:()=>xe(n,Hn)}]}async function Oi(t){q="opening",q=await Ve().then(e=>new Je(t,e),e=>e),t.draw()}function Sl(t){return q instanceof Error?a`<p class="problem" role="alert">${q.message} <button @click=${()=>Oi(t)}>Try again</button></p>`:q instanceof Je?(q.followTheClass(),q.keepFresh(),q.keepForReload(),a`
    <div class="rules-editor">
      ${El(q)}
      <div class="rule-preview stack">${Cl(q)}${Si(q)}${Nl(q)}</div>
      ${xi(q)}
    </div>`):a`<p class="muted">Loading the rules…</p>`}function El(t){let{games:e,presets:s,saved:n}=t.catalogue,o=[...s,...n],r=t.edited?null:o.find(c=>JSON.stringify(c)===JSON.stringify(t.source)),i=c=>t.load(o.find(({name:d})=>d===A(c).value)??t.source),l=(c,d)=>a`
    <optgroup label=${c}>
      ${v(d,({name:h})=>h,h=>a`<option value=${h.name} .selected=${K(h===r)}>${h.name}</option>`)}
    </optgroup>`;return a`
    <section class="card stack rule-source" aria-label="Presets and saved rules">
      <div class="field">
        <label for="rule-source"><b>Start from</b></label>
        <select id="rule-source" @change=${i}>
          <option disabled ?hidden=${!!r} .selected=${K(!r)}>
            ${r?u:t.source.name}${t.edited?", changed":""}
          </option>
          ${n.length?l("Saved by you",n):u}
          ${e.map(({game:c,title:d})=>l(d,s.filter(h=>h.game===c)))}
        </select>
        <p class="muted">${t.source.description}</p>
      </div>
      <div class="row">
        <button @click=${()=>xe(t,vi)}>Save…</button>
        <button @click=${()=>xe(t,$i)}>Download</button>
        ${Me("Upload\u2026",c=>wi(t,c))}
        ${r&&n.includes(r)?a`<button class="quiet" @click=${()=>_i(t)}>Delete…</button>`:u}
      </div>
    </section>`}function Cl(t){let{preview:e,isBroken:s}=t,{views:n}=t.app,o=n.class.phase==="ended"||n.class.phase==="countdown",{split:r}=M(n);return a`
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
          @input=${i=>t.edit("students",A(i).value)}
        >
      </label>
      ${Un(t,"students")}
      <p class="problem" role="alert">${t.failure||u}</p>
      <button class=${r?"":"primary"} ?disabled=${o} @click=${()=>xe(t,Hn)}>
        ${r?"End the split, and use these":"Use for the next hand"}
      </button>
      <p class="muted">${Ol(t)}</p>
    </section>`}function Ol(t){let{rules:e,split:s}=M(t.app.views);return t.app.views.class.phase==="ended"?"The class has ended, and takes no more hands.":s&&(t.isInForce||t.isSideB)?a`<span class="tag">Side ${t.isInForce?"A":"B"}</span> Half the tables play these in the next hand.`:t.isInForce?a`<span class="tag">In force</span> The next hand uses these rules.`:a`
    <span class="tag waiting">Not used yet</span> The next hand is still
    <button class="quiet inline" @click=${()=>t.load(t.inForce())}>${e.name}</button>
    ${s?`against ${s.name}`:u}`}function Nl({preview:t}){return t?a`
    <div class="stack rule-reading">
      <h2>What students read: ${t.rules.name}</h2>
      ${bi(t.rules)}
    </div>`:u}function Ni(t){let{phase:e}=t.views.class,[s,n]=Rl(t);return a`
    <section class="card now" aria-label="Now">
      <div>
        <h2>${s}</h2>
        <p class="muted">${n}</p>
      </div>
      <p class="clock">${e==="countdown"||e==="playing"?ln(ur(t)):u}</p>
      ${Ke(t,[...Ci(t),...ni(t),...Ge(t)])}
    </section>`}function Rl(t){let{people:e,class:s}=t.views,{phase:n,hand:o}=s;if(n==="ended")return["The class has ended",a`Its downloads are under <a href="#results">Results</a>.`];if(D(t.views)||R(t.views).length)return Pl(t);if(o?.paused)return[`${pt(o)} is paused`,o.paused.message];if(o&&n==="countdown")return[`Dealing ${pt(o).toLowerCase()}`,"Phones are waking up."];if(o&&n==="playing"){let m=we(t.views),b=m.filter(T=>T.state==="playing").length,k=`${b===m.length?"":`${b} of `}${y(m.length,"table")}`,w=s.after_bell?` \xB7 next: ${Vn(s.after_bell)}`:"";return[`${pt(o)} is being played`,`${Vn(o)} \xB7 ${k} trading${w}`]}let r=L(t.views).filter(m=>!m.sitting_out),i=r.filter(m=>m.ready).length,[l,c]=[e.usual_seconds,e.longest_seconds].map(m=>ln(m*1e3)),d=l===c?`${l} a hand`:`usually ${l} a hand, ${c} at most`,h=r.length?`${S(i)} of ${S(r.length)} ready`:"Waiting for students",f=o?.struck?"was struck":o?.void?"was voided":"is over";return[`${o?`${pt(o)} ${f} \xB7 `:""}${h}`,a`Next: <a href="#rules">${Vn(s)}</a> · ${d}`]}function Pl(t){let{hosted_tables:e,class:s}=t.views,{dealing:n,hands_each:o}=s.settings,r=R(t.views).length,{paused:i,tables:l}=e;if(i?.reason==="instructor")return["Every table is paused",i.message];if(i)return["Some hands are paused",`${i.message} Whoever dealt can carry on, or you can resume them all.`];if(n==="instructor")return[`${y(r,"table")} still playing`,"You can deal after the last bell, or close them under Class."];let c=L(t.views).filter(m=>!m.bot),d=c.filter(m=>m.hands_played>=(o??1)).length,h=(m,b,k,w)=>b?`${S(m)} of ${S(b)} ${k}`:w,f=n==="alone"?`On your own \xB7 ${h(d,c.length,o?"finished":"have played","waiting for students")}`:`Open tables \xB7 ${h(r,l.length,"playing","none is open")}`,p=[`${y(s.finished_hands.length,"hand")} played`,...ar(t.views)].join(" \xB7 ");return[f,a`<a href="#rules">${s.rules.name}</a> · ${p}`]}function Vn({rules:t,split:e}){return e?`${t.name} against ${e.name}`:t.name}function Ri(t){let e=ss(t);if(!e)return null;let{title:s,label:n,answered:o,choices:r,result:i}=e;return a`
    <section class="card now" aria-label="Now">
      <div><h2>${s}</h2><p class="muted">${n} · ${S(o)} answered</p></div>
      ${Ke(t,ns(t,e))}
    </section>
    ${i?a`<section class="card" aria-label="The result">${xs(e)}</section>`:u}
    ${r.length?u:Ss(t,e)}`}function Pi(t){let{current:e}=t.views.question;return!e?.about||ve(t)?u:a`
    <section class="card spread wrapping" aria-label="Vote">
      <p>The phones show the debrief's vote: ${e.title}</p>
      <button @click=${()=>t.send({type:"end_question",step:e.step})}>Take it down</button>
    </section>`}function Bi(t){hs(t,t.views.class.code,ds);let e=g.report,s=t.views.class.rehearsal?"This is a rehearsal, so nobody in it gets a grade.":"";return a`
    <p class="problem" role="alert">${g.problem||s||u}</p>
    ${e?a`
          <div class="roster">
            <div class="stack">${gs(t,e)} ${Jr(t,e)} ${Bl(t)}</div>
            <div class="stack">${ps(t,e)} ${bs(t,e)}</div>
          </div>`:a`<p class="muted" role="status">Counting who took part…</p>`}`}function Bl(t){return t.views.console.courses.length?u:a`
    <section class="card spread wrapping" aria-label="A course">
      <p class="muted">Will these students play again? A course keeps one roster and one grade for the term.</p>
      ${De(t,"Make a course")}
    </section>`}var Il={question:"Sign out all other browsers?",detail:"This one stays signed in. Assistants are signed out too, and links that have not been used yet stop working.",yes:"Sign them out"};function Ii(t){let s=a`
    <form class="field" method="post" action="/console/sign-out-others" @submit=${n=>{let o=n.target;n.preventDefault(),$(t,Il,()=>o.submit())}}>
      <button>Sign out other browsers</button>
    </form>`;return a`
    <div class="card field">
      <b>Sign-ins</b>
      <span class="muted">A browser stays signed in for a year, even on a lecture hall's computer.</span>
      ${As(t)}
      ${t.views.console.is_owner?s:u}
    </div>`}function Li(t){let{settings:e}=t.views.class,s=o=>t.send({type:"configure",...o},Y),n=(o,r,i,l=u)=>a`
    <fieldset class="card">
      <legend>${r}</legend>
      ${i.map(([c,d])=>a`
          <label class="check">
            <input type="radio" name=${o} ${C(t,e[o]===c,()=>s({[o]:c}))}>
            ${d}
          </label>`)}
      ${l}
    </fieldset>`;return a`
    <div class="settings">
      <label class="card field">
        <b>Class title</b>
        <input maxlength="60" placeholder="Such as FIN 301" ${C(t,e.title,o=>s({title:o}))}>
        <span class="muted">It is shown on the projector and in the report.</span>
      </label>
      ${n("dealing","Who deals",[["instructor","You do, at every table at once"],["tables","Open tables: students host their own"],["alone","On your own: each plays bots when they like"]],e.dealing==="instructor"?u:a`<p>Set the number of hands and a deadline under <a href="#class">Class</a>.</p>`)}
      ${n("names","Names",[["aliases","Everyone gets an alias, like Amber Fox"],["typed","Students type a name for the class to see"]])}
      ${n("seating",e.dealing==="instructor"?"Seating":"Seating, when you deal",[["automatic","Pit seats everyone"],["chosen","Students pick a table, or open one"]])}
      ${n("solo_practice","Between hands",[[!1,"Students wait for the deal"],[!0,"Students may practise alone against bots"]])}
      ${n("bot_level","New bots",[["steady","Steady: hard to exploit, easy on beginners"],["noise","Noise: trade on whims"],["counter","Counter: value the cards they hold"],["reader","Reader: read the others, and play to win"]])}
      ${n("bot_pace","Bots' pace",[["slow","Slow: about 3 seconds a move"],["human","Human: 1 to 3 seconds"],["fast","Fast: about a second"]])}
      ${n("programs","Programs",[[!1,"No programs: any that have joined are removed"],[!0,"Students may bring bots that they have written"]],e.programs?Ll(t):u)}
      ${Ii(t)}
      ${Dl(t)}
    </div>`}function Ll(t){return a`
    <div class="field program-command">
      <span>Give them this to run on their own computers:</span>
      <code>pit bot my_bot.py:MyBot --join ${t.views.join.url}</code>
      <span class="muted">A program is labelled, moves at the bots' pace and gets no grade.</span>
    </div>`}function Dl(t){if(!t.views.console.folders)return u;let{open:e,others:s}=t.views.console.folders;return a`
    <div class="card field folders">
      <b>Where your classes are kept</b>
      <code>${e}</code>
      <span class="muted">To back them up, stop Pit and copy this folder.</span>
      ${s.map(n=>a`
          <span>Another copy of Python has left classes in this folder. To see them, start Pit with it as <code>--data</code>.</span>
          <code>${n}</code>`)}
    </div>`}function Di(t,e){let s="",n=!1,o={place:""},r=t.views.class.code,i=async(c,d)=>{(await t.send({...c,student:e},{done:d})).ok&&t.show(null)},l=async()=>{s=(await t.send({type:"issue_code",student:e})).one_time_code??""};t.show(()=>{let c=t.views.people.students[e];if(!c||t.views.class.code!==r)return x(t,"Another class is open now",u);s&&(n||=c.away);let d=a`
      <p class="code">${Xt(s)}</p>
      <p class="muted">On the new phone they scan the QR code and tap “I have a rejoin code”. It works once, for whoever types it first.</p>`,h=N(t.views)||R(t.views).some(({number:m})=>m===c.table),f=t.views.class.settings.dealing==="alone",p=c.away&&c.table&&!c.bot&&h&&!f;return x(t,c.name+Zt(c.bot),a`
        <p class="muted">Bank ${Be(c.bank_cents)}${c.rank?`, ${rr(c.rank)}`:""}</p>
        <p class="problem" role="alert">${t.problem||u}</p>
        <form class="inline-form" @submit=${P(({name:m})=>i({type:"rename",name:m},"Renamed."))}>
          <label class="field">
            New name
            <input name="name" placeholder="Leave empty for a made-up name" maxlength=${t.views.class.max_name_length} autocomplete="off">
          </label>
          <button>Rename</button>
        </form>
        ${ql(t,c,i,o)}
        ${c.bot?u:a`<button @click=${l}>Get a code for a new phone</button>`}
        ${s?d:u}
        ${n&&!c.away?a`<p role="status"><span class="tag">✓ They are connected again</span></p>`:u}
        ${p?a`<button @click=${()=>i({type:"hand_to_bot"},"A bot has the seat. This hand will not count for them.")}>
                Let a bot finish this hand
              </button>`:u}
        <div class="row">${Ml(t,c,i)}</div>`)})}function ql(t,e,s,n){let{next_tables:o,students:r,largest_table:i,one_pit:l}=t.views.people,c=o.filter(w=>!w.students.includes(e.id));if(l||t.views.class.phase==="ended"||D(t.views)||c.length===o.length)return u;let d=(w,T)=>({place:JSON.stringify(w),label:T}),h=c.map(({number:w,students:T})=>({number:w,seats:[...T.length<i?[d({table:w},`Join table ${w}`)]:[],...T.map(F=>d({swap_with:F},`Swap with ${r[F].name}`))]})),f=d({table:null},"A new table"),p=[f,...h.flatMap(({seats:w})=>w)].some(({place:w})=>w===n.place),m=({place:w,label:T})=>a`<option value=${w} .selected=${K(w===n.place)}>${T}</option>`,b=w=>{n.place=A(w).value},k=P(({place:w})=>s({type:"move",...JSON.parse(w)},"Moved, from the next deal on."));return a`
    <form class="inline-form" @submit=${k}>
      <label class="field">
        Seat at the next deal
        <select name="place" required @change=${b}>
          <option value="" .selected=${K(!p)}>Choose a seat</option>
          ${v(h,({number:w})=>w,({number:w,seats:T})=>a`<optgroup label="Table ${w}">${v(T,({place:F})=>F,m)}</optgroup>`)}
          ${m(f)}
        </select>
      </label>
      <button>Move</button>
    </form>`}function Ml(t,{name:e,status:s,bot:n},o){let r=n&&n!=="program";if(s==="banned")return a`<button @click=${()=>o({type:"remove"},"They may join again.")}>Lift the ban</button>`;let i=(l,c,d)=>a`<button @click=${()=>$(t,{question:`${l} ${e}?`,detail:c,yes:l},()=>o({type:"remove",ban:d},""))}>${l}</button>`;return[s==="in"?i("Remove",r?"It gets no seat at the next deal.":"They stop trading at once, and may join again.",!1):u,r?u:i("Ban",n?"It cannot join again. To keep out a renamed copy too, lock joining or turn programs off.":"Their browser cannot join again. To keep out another browser too, lock joining.",!0)]}var Fl=10,Hl=["away","idle","not ready"],Ul={tables:"Students scan the QR code, then open a table or join one. Its host deals.",alone:"Students open the link, and deal their own hands against bots."},Wn="",Ae="";function qi(t){let{people:e,class:s}=t.views;if(!Object.keys(e.students).length)return Os(t)?a`<p class="muted">Nobody has joined yet. ${Ul[s.settings.dealing]}</p>`:Vl(t);let n=L(t.views).map(c=>Gn(t,c));n.includes(Ae)||(Ae="");let o=c=>`${c.name}
${t.views.console.hidden_names[c.id]??""}`.toLowerCase().includes(Wn.trim().toLowerCase())&&(!Ae||Gn(t,c)===Ae),r=[...Os(t)?Gl(t):Wl(t),Jl(t)].map(c=>({...c,students:c.students.filter(o)})).filter(c=>c.students.length),i=c=>{Wn=A(c).value,t.draw()},l=()=>t.send({type:"reshuffle"},{done:"Reshuffled, from the next deal on."});return a`
    <section class="stack">
      <div class="spread wrapping">
        <div class="row headcount">
          <h2>${y(n.length,"player")}</h2>
          ${Hl.map(c=>jl(t,c,n))}
        </div>
        <div class="row class-tools">
          <input type="search" aria-label="Find a student" placeholder="Find a student" .value=${Wn} @input=${i}>
          ${e.one_pit||Os(t)?u:a`<button ?disabled=${s.phase==="ended"} @click=${l}>Reshuffle</button>`}
          ${Os(t)?u:a`<button ?disabled=${s.phase==="ended"} @click=${()=>t.send({type:"add_bots"})}>Add a bot</button>`}
        </div>
      </div>
      <div class="tables">${v(r,({title:c})=>c,c=>Yl(t,c))}</div>
      ${r.length?u:a`<p class="muted">Nobody has a name like that.</p>`}
    </section>`}function jl(t,e,s){let n=s.filter(r=>r===e).length;return n?a`<button class="filter" aria-pressed=${Ae===e} @click=${()=>{Ae=Ae===e?"":e,t.draw()}}>${S(n)} ${e}</button>`:u}function Vl(t){return a`
    <section class="card stack empty">
      <h2>Nobody has joined yet</h2>
      <p>Students scan the QR code, and are seated as they come.</p>
      <p>Then deal hand by hand, or let a <a href="#lessons">lesson plan</a> lead you through the class.</p>
      <p class="muted">For a club or a make-up, let students deal their own hands, under <a href="#settings">Settings</a>.</p>
      <h3>First time?</h3>
      <p>Bots can stand in for a class. Join them on your own phone, or just watch.</p>
      <div class="row">${is(t)}</div>
    </section>`}function Wl(t){let{people:e,class:s}=t.views,n=Object.values(e.students),o=s.phase==="playing",r=o?we(t.views).map(({number:d,players:h,state:f,side:p,matched:m},b,k)=>{let w=n.filter(V=>V.table===d),T=!m&&k.some(V=>V.matched),F=f!=="playing"?f:T?"unmatched":"";return{title:`Table ${d}`,side:p,note:F,students:w,bots:h.length-w.length}}):e.next_tables.map(({number:d,students:h,bots:f})=>({title:`Table ${d}`,side:e.next_sides[d],students:h.map(p=>e.students[p]),bots:f})),i=new Set(r.flatMap(d=>d.students)),c=n.filter(d=>!i.has(d)).filter(d=>d.status==="in");return o?[...r,{title:s.hand?.final==="leaders"?"Watching the final":"Not in this hand",students:c}]:[...r,{title:"Sitting the next hand out",students:c.filter(d=>d.sitting_out)},{title:"Away, so not seated",students:c.filter(d=>!d.sitting_out)}]}function Os(t){return t.views.class.settings.dealing!=="instructor"||R(t.views).length>0}function Gl(t){let{hosted_tables:e,class:s}=t.views,n=L(t.views);return s.settings.dealing==="alone"?[{title:"Students",students:n}]:[...e.tables.map(o=>({title:`Table ${o.number}`,note:o.phase==="lobby"?"":"playing",students:n.filter(r=>r.table===o.number),close:()=>Kl(t,o)})),{title:"At no table",students:n.filter(o=>!o.table)}]}function Kl(t,{number:e,host:s}){$(t,()=>{let o=t.views.hosted_tables.tables.find(l=>l.number===e&&l.host===s);if(!o)return`Table ${e} has closed, or has another host by now.`;let i=`${o.phase==="lobby"?"":"Its hand is called off, and no money moves. "}Its players go back to the list of tables.`;return{question:`Close table ${e}?`,detail:i,yes:"Close the table"}},()=>t.send({type:"close_table",table:e,host:s}))}function Jl(t){return{title:"Out of the class",students:Object.values(t.views.people.students).filter(s=>s.status!=="in")}}function Yl(t,{title:e,side:s,note:n,students:o,bots:r,close:i}){return a`
    <section class="card group ${o.length>Fl?"crowd":""}">
      <div class="spread"><h3>${e} ${s?a`<span class="tag">Side ${s}</span>`:u}</h3><span class="muted">${n}</span></div>
      ${v(o,({id:l})=>l,l=>{let c=Gn(t,l);return a`
          <button class="student" @click=${()=>Di(t,l.id)}>
            <bdi>${l.name}</bdi>
            ${l.bot==="program"?a`<span class="tag">program</span>`:u}
            <span class="state ${c.replace(" ","-")}">${c}</span>
          </button>`})}
      ${r?a`<p class="muted">and ${y(r,"bot")} to fill the table</p>`:u}
      ${i?a`<button class="quiet" @click=${i}>Close ${e.toLowerCase()}</button>`:u}
      ${zl(t,o)}
    </section>`}function zl(t,e){let s=t.views.console.hidden_names,n=e.filter(({id:o})=>s[o]).map(({id:o,name:r})=>a`<p>${r} was <b><bdi>${s[o]}</bdi></b></p>`);return n.length?a`<details><summary>Who they were</summary>${n}</details>`:u}function Gn(t,{id:e,status:s,bot:n,away:o,idle:r,ready:i,sitting_out:l,table:c,hands_played:d}){let{phase:h,settings:f}=t.views.class,p=t.views.hosted_tables.tables.find(({number:b})=>b===c),m=p?p.phase!=="lobby":h==="playing";return s!=="in"?s:n&&n!=="program"?"bot":f.dealing==="alone"?m?"playing":y(d,"hand"):o?"away":m?r?"idle":"":f.dealing==="tables"&&(!p||p.host===e)?p?"host":"":l?"sitting out":i?"ready":"not ready"}var Kn={class:{label:"Class",draw:t=>a`<div class="columns"><div class="stack">${si(t)}${qi(t)}</div>${ri(t)}</div>`},lessons:{label:"Lessons",draw:fi},rules:{label:"Rules",draw:Ei},results:{label:"Results",draw:Lr},roster:{label:"Roster",draw:Bi},course:{label:"Course",draw:Xr},settings:{label:"Settings",draw:Li},past:{label:"All classes",draw:qr}},Mi=new Qt("console",Ql);pi(Mi);addEventListener("hashchange",()=>Mi.draw());function Ql(t){let e=t.views.class,{courses:s,course:n,is_owner:o}=t.views.console;Rr(e.code,!o),gr(t);let r=Object.keys(Kn).filter(h=>({roster:!n,course:s.length})[h]??!0),i=location.hash==="#roster"&&n?"#course":location.hash,l=r.find(h=>i===`#${h}`)??"class",c=[s.find(({code:h})=>h===n)?.title,e.settings.title].filter(Boolean).join(" \xB7 "),d=t.dialog?null:t.notice;return a`
    <header class="bar">
      <h1>Pit <span>${c||"console"} · ${e.code}</span></h1>
      <div class="row">
        ${L(t.views).length?yr(t).map(({label:h,run:f})=>a`<button @click=${f}>${h}</button>`):u}
        <a class="button" href="/projector/${e.code}" target=${ue}>${qe?"Back to":"Open"} the projector</a>
      </div>
    </header>
    <main class="stack">
      ${Dr(t)}
      ${Ri(t)??mi(t)??Ni(t)} ${Pi(t)} ${Ar(t)} ${Or(t)}
      ${l==="class"||l==="lessons"?oi(t):u}
      <nav class="tabs" aria-label="Sections">
        ${v(r,h=>h,h=>a`<a href="#${h}" aria-current=${h===l?"page":"false"}>${Kn[h].label}</a>`)}
      </nav>
      ${Kn[l].draw(t)}
    </main>
    <p class="toast ${d?.kind??""}" role="status">${d?.text??u}</p>`}
