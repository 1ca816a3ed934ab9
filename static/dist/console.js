var Ni=Object.defineProperty;var Ri=(t,e)=>{for(var s in e)Ni(t,s,{get:e[s],enumerable:!0})};var kt=class{constructor(e){this.closeSheet=e,this.sheets=0,this.closedAt=-1e3,this.entry=_t(),addEventListener("popstate",()=>this.moved())}follow(e){e<this.sheets&&(this.closedAt=performance.now()),e>this.sheets&&this.addEntriesUpTo(e+1),this.sheets=e}addEntriesUpTo(e){history.scrollRestoration="manual";let s=_t().depth??0;history.replaceState({depth:s},"");for(let n=s+1;n<=e;n++)history.pushState({depth:n},"");this.entry=_t()}moved(){let[e,s]=[this.entry,_t()];this.entry=s;let n=s.address===e.address&&s.depth!==void 0&&s.depth<(e.depth??0);this.sheets?(this.closeSheet(),this.follow(this.sheets-1)):n&&performance.now()-this.closedAt>1e3&&history.back()}};function _t(){return{address:location.href,depth:history.state?.depth}}var Es=new Map;function he(t,e){let s=JSON.stringify(e??null);try{sessionStorage.setItem(t,s),Es.delete(t)}catch{Es.set(t,s)}}function xt(t){try{return JSON.parse(Es.get(t)??sessionStorage.getItem(t)??"null")}catch{return null}}var Pi=350,At=24,Ge="pit-last-press",Rs="button, a[href], summary, label, input, select, textarea",St="textarea, select, input:not([type=checkbox], [type=radio], [type=file])",Tt=null,Os=!1,Cs=null,Ii=new Map;addEventListener("mousedown",Bi,{capture:!0});addEventListener("click",Li,{capture:!0});addEventListener("keydown",Di,{capture:!0});function Bi(t){if(t.button!==0)return;let[e,s]=[Ke(t),Gn(t)],{x:n,y:o}=Ns(t.clientX,t.clientY),r=s?.area;Os=!!(r&&r.left<=n&&n<=r.right&&r.top<=o&&o<=r.bottom),Os?(he(Ge,{at:Te(t),area:r}),t.stopImmediatePropagation(),e!==Tt?.target&&t.preventDefault()):(Tt=t,he(Ge,e.closest(`${St}, [data-repeats]`)?null:{at:Te(t),area:Fi(t)}))}function Li(t){let e=Ke(t).closest(Rs);Os&&t.detail||e&&Vn(e,t)?(t.preventDefault(),t.stopImmediatePropagation()):e&&!e.matches(`${St}, [data-repeats]`)&&Wn(e,t)}function Di(t){let{key:e,isTrusted:s}=t,n=Ke(t);Mi(t)?he(Ge,null):t.repeat||Vn(e,t)||s&&Gn(t)?.key===e?(t.stopImmediatePropagation(),(Tt?.defaultPrevented||jn(e)&&n.closest(Rs))&&t.preventDefault()):(Tt=t,s&&he(Ge,{at:Te(t),key:e}),n.matches(St)||Wn(e,t))}function Mi(t){let{key:e,ctrlKey:s,metaKey:n,altKey:o}=t,r=Ke(t);return e==="Tab"||s||n||o?!0:r.matches(St)?e!=="Escape"&&(e!=="Enter"||r.matches("textarea")):jn(e)?r.matches("[data-repeats]"):Array.from(document.querySelectorAll("[data-repeats]")).some(i=>i.getAttribute("aria-keyshortcuts")?.split(" ").includes(e))}function jn(t){return t==="Enter"||t===" "}function Vn(t,e){return Te(e)<(Ii.get(t)??0)}function Wn(t,e){Cs={source:t,at:Te(e)},setTimeout(()=>{Cs?.source===t&&(Cs=null)})}function Fi(t){let e=Ke(t).closest(Rs)?.getBoundingClientRect(),{clientX:s,clientY:n}=t,o=Ns(Math.min(s-At,e?.left??s),Math.min(n-At,e?.top??n)),r=Ns(Math.max(s+At,e?.right??s),Math.max(n+At,e?.bottom??n));return{left:o.x,top:o.y,right:r.x,bottom:r.y}}function Ns(t,e){let s=frameElement?.getBoundingClientRect();return{x:t+(s?.left??0),y:e+(s?.top??0)}}function Ke({target:t}){return t instanceof Element?t:document.documentElement}function Te(t){return Date.now()-performance.now()+t.timeStamp}function Gn(t){let e=xt(Ge);return e&&Math.abs(Te(t)-e.at)<Pi?e:null}var Et;var Ps=!1;addEventListener("mousedown",()=>{Ps=!0});addEventListener("keydown",({key:t})=>{t==="Tab"&&(Ps=!1,document.documentElement.classList.add("by-keyboard"))});function Kn({key:t,target:e}){return t!==" "||!(e instanceof Element)?!1:e.matches("button, summary, [type=checkbox], [type=radio]")?!Ps:e.matches("input, select, textarea")}function Jn(t,e){let s=document.activeElement,n=!e&&Et!==void 0,o=Yn(n?Et:s);Et=e?Et??s:void 0,t(),!(s===document.body&&!n)&&queueMicrotask(()=>{for(let r of[...o,document.querySelector("main")]){if(!document.activeElement?.matches("body, :disabled"))return;r?.focus({preventScroll:!0})}})}function Yn(t){return t instanceof HTMLElement?[t,...Yn(t.parentElement)]:[]}var j=Object.create(null);j.open="0";j.close="1";j.ping="2";j.pong="3";j.message="4";j.upgrade="5";j.noop="6";var Je=Object.create(null);Object.keys(j).forEach(t=>{Je[j[t]]=t});var Ye={type:"error",data:"parser error"};var Qn=typeof Blob=="function"||typeof Blob<"u"&&Object.prototype.toString.call(Blob)==="[object BlobConstructor]",Zn=typeof ArrayBuffer=="function",eo=t=>typeof ArrayBuffer.isView=="function"?ArrayBuffer.isView(t):t&&t.buffer instanceof ArrayBuffer,ze=({type:t,data:e},s,n)=>Qn&&e instanceof Blob?s?n(e):zn(e,n):Zn&&(e instanceof ArrayBuffer||eo(e))?s?n(e):zn(new Blob([e]),n):n(j[t]+(e||"")),zn=(t,e)=>{let s=new FileReader;return s.onload=function(){let n=s.result.split(",")[1];e("b"+(n||""))},s.readAsDataURL(t)};function Xn(t){return t instanceof Uint8Array?t:t instanceof ArrayBuffer?new Uint8Array(t):new Uint8Array(t.buffer,t.byteOffset,t.byteLength)}var Is;function to(t,e){if(Qn&&t.data instanceof Blob)return t.data.arrayBuffer().then(Xn).then(e);if(Zn&&(t.data instanceof ArrayBuffer||eo(t.data)))return e(Xn(t.data));ze(t,!1,s=>{Is||(Is=new TextEncoder),e(Is.encode(s))})}var so="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/",Xe=typeof Uint8Array>"u"?[]:new Uint8Array(256);for(let t=0;t<so.length;t++)Xe[so.charCodeAt(t)]=t;var no=t=>{let e=t.length*.75,s=t.length,n,o=0,r,i,l,c;t[t.length-1]==="="&&(e--,t[t.length-2]==="="&&e--);let d=new ArrayBuffer(e),h=new Uint8Array(d);for(n=0;n<s;n+=4)r=Xe[t.charCodeAt(n)],i=Xe[t.charCodeAt(n+1)],l=Xe[t.charCodeAt(n+2)],c=Xe[t.charCodeAt(n+3)],h[o++]=r<<2|i>>4,h[o++]=(i&15)<<4|l>>2,h[o++]=(l&3)<<6|c&63;return d};var qi=typeof ArrayBuffer=="function",Qe=(t,e)=>{if(typeof t!="string")return{type:"message",data:oo(t,e)};let s=t.charAt(0);return s==="b"?{type:"message",data:Hi(t.substring(1),e)}:Je[s]?t.length>1?{type:Je[s],data:t.substring(1)}:{type:Je[s]}:Ye},Hi=(t,e)=>{if(qi){let s=no(t);return oo(s,e)}else return{base64:!0,data:t}},oo=(t,e)=>e==="blob"?t instanceof Blob?t:new Blob([t]):t instanceof ArrayBuffer?t:t.buffer;var ro="",io=(t,e)=>{let s=t.length,n=new Array(s),o=0;t.forEach((r,i)=>{ze(r,!1,l=>{n[i]=l,++o===s&&e(n.join(ro))})})},ao=(t,e)=>{let s=t.split(ro),n=[];for(let o=0;o<s.length;o++){let r=Qe(s[o],e);if(n.push(r),r.type==="error")break}return n};function co(){return new TransformStream({transform(t,e){to(t,s=>{let n=s.length,o;if(n<126)o=new Uint8Array(1),new DataView(o.buffer).setUint8(0,n);else if(n<65536){o=new Uint8Array(3);let r=new DataView(o.buffer);r.setUint8(0,126),r.setUint16(1,n)}else{o=new Uint8Array(9);let r=new DataView(o.buffer);r.setUint8(0,127),r.setBigUint64(1,BigInt(n))}t.data&&typeof t.data!="string"&&(o[0]|=128),e.enqueue(o),e.enqueue(s)})}})}var Bs;function Ct(t){return t.reduce((e,s)=>e+s.length,0)}function Ot(t,e){if(t[0].length===e)return t.shift();let s=new Uint8Array(e),n=0;for(let o=0;o<e;o++)s[o]=t[0][n++],n===t[0].length&&(t.shift(),n=0);return t.length&&n<t[0].length&&(t[0]=t[0].slice(n)),s}function lo(t,e){Bs||(Bs=new TextDecoder);let s=[],n=0,o=-1,r=!1;return new TransformStream({transform(i,l){for(s.push(i);;){if(n===0){if(Ct(s)<1)break;let c=Ot(s,1);r=(c[0]&128)===128,o=c[0]&127,o<126?n=3:o===126?n=1:n=2}else if(n===1){if(Ct(s)<2)break;let c=Ot(s,2);o=new DataView(c.buffer,c.byteOffset,c.length).getUint16(0),n=3}else if(n===2){if(Ct(s)<8)break;let c=Ot(s,8),d=new DataView(c.buffer,c.byteOffset,c.length),h=d.getUint32(0);if(h>Math.pow(2,21)-1){l.enqueue(Ye);break}o=h*Math.pow(2,32)+d.getUint32(4),n=3}else{if(Ct(s)<o)break;let c=Ot(s,o);l.enqueue(Qe(r?c:Bs.decode(c),e)),n=0}if(o===0||o>t){l.enqueue(Ye);break}}}})}var Ls=4;function S(t){if(t)return Ui(t)}function Ui(t){for(var e in S.prototype)t[e]=S.prototype[e];return t}S.prototype.on=S.prototype.addEventListener=function(t,e){return this._callbacks=this._callbacks||{},(this._callbacks["$"+t]=this._callbacks["$"+t]||[]).push(e),this};S.prototype.once=function(t,e){function s(){this.off(t,s),e.apply(this,arguments)}return s.fn=e,this.on(t,s),this};S.prototype.off=S.prototype.removeListener=S.prototype.removeAllListeners=S.prototype.removeEventListener=function(t,e){if(this._callbacks=this._callbacks||{},arguments.length==0)return this._callbacks={},this;var s=this._callbacks["$"+t];if(!s)return this;if(arguments.length==1)return delete this._callbacks["$"+t],this;for(var n,o=0;o<s.length;o++)if(n=s[o],n===e||n.fn===e){s.splice(o,1);break}return s.length===0&&delete this._callbacks["$"+t],this};S.prototype.emit=function(t){this._callbacks=this._callbacks||{};for(var e=new Array(arguments.length-1),s=this._callbacks["$"+t],n=1;n<arguments.length;n++)e[n-1]=arguments[n];if(s){s=s.slice(0);for(var n=0,o=s.length;n<o;++n)s[n].apply(this,e)}return this};S.prototype.emitReserved=S.prototype.emit;S.prototype.listeners=function(t){return this._callbacks=this._callbacks||{},this._callbacks["$"+t]||[]};S.prototype.hasListeners=function(t){return!!this.listeners(t).length};var Q=typeof Promise=="function"&&typeof Promise.resolve=="function"?e=>Promise.resolve().then(e):(e,s)=>s(e,0),N=typeof self<"u"?self:typeof window<"u"?window:Function("return this")(),uo="arraybuffer";function Nt(t,...e){return e.reduce((s,n)=>(t.hasOwnProperty(n)&&(s[n]=t[n]),s),{})}var ji=N.setTimeout,Vi=N.clearTimeout;function Z(t,e){e.useNativeTimers?(t.setTimeoutFn=ji.bind(N),t.clearTimeoutFn=Vi.bind(N)):(t.setTimeoutFn=N.setTimeout.bind(N),t.clearTimeoutFn=N.clearTimeout.bind(N))}function ho(t){var e;return typeof t=="string"?Wi(t):Math.ceil(((e=t.byteLength)!==null&&e!==void 0?e:t.size)/3)*4}function Wi(t){let e=0,s=0;for(let n=0,o=t.length;n<o;n++)e=t.charCodeAt(n),e<128?s+=1:e<2048?s+=2:e<55296||e>=57344?s+=3:(n++,s+=4);return s}function Rt(){return Date.now().toString(36).substring(3)+Math.random().toString(36).substring(2,5)}function fo(t){let e="";for(let s in t)t.hasOwnProperty(s)&&(e.length&&(e+="&"),e+=encodeURIComponent(s)+"="+encodeURIComponent(t[s]));return e}function po(t){let e={},s=t.split("&");for(let n=0,o=s.length;n<o;n++){let r=s[n].split("=");e[decodeURIComponent(r[0])]=decodeURIComponent(r.slice(1).join("="))}return e}var Pt=class extends Error{constructor(e,s,n){super(e),this.description=s,this.context=n,this.type="TransportError"}},ee=class extends S{constructor(e){super(),this.writable=!1,Z(this,e),this.opts=e,this.query=e.query,this.socket=e.socket,this.supportsBinary=!e.forceBase64}onError(e,s,n){return super.emitReserved("error",new Pt(e,s,n)),this}open(){return this.readyState="opening",this.doOpen(),this}close(){return(this.readyState==="opening"||this.readyState==="open")&&(this.doClose(),this.onClose()),this}send(e){this.readyState==="open"&&this.write(e)}onOpen(){this.readyState="open",this.writable=!0,super.emitReserved("open")}onData(e){let s=Qe(e,this.socket.binaryType);this.onPacket(s)}onPacket(e){super.emitReserved("packet",e)}onClose(e){this.readyState="closed",super.emitReserved("close",e)}pause(e){}createUri(e,s={}){return e+"://"+this._hostname()+this._port()+this.opts.path+this._query(s)}_hostname(){let e=this.opts.hostname;return e.indexOf(":")===-1?e:"["+e+"]"}_port(){return this.opts.port&&(this.opts.secure&&Number(this.opts.port)!==443||!this.opts.secure&&Number(this.opts.port)!==80)?":"+this.opts.port:""}_query(e){let s=fo(e);return s.length?"?"+s:""}};var Ze=class extends ee{constructor(){super(...arguments),this._polling=!1}get name(){return"polling"}doOpen(){this._poll()}pause(e){this.readyState="pausing";let s=()=>{this.readyState="paused",e()};if(this._polling||!this.writable){let n=0;this._polling&&(n++,this.once("pollComplete",function(){--n||s()})),this.writable||(n++,this.once("drain",function(){--n||s()}))}else s()}_poll(){this._polling=!0,this.doPoll(),this.emitReserved("poll")}onData(e){let s=n=>{if(this.readyState==="opening"&&n.type==="open"&&this.onOpen(),n.type==="close")return this.onClose({description:"transport closed by the server"}),!1;this.onPacket(n)};ao(e,this.socket.binaryType).forEach(s),this.readyState!=="closed"&&(this._polling=!1,this.emitReserved("pollComplete"),this.readyState==="open"&&this._poll())}doClose(){this.readyState==="open"&&this.write([{type:"close"}])}write(e){this.writable=!1,io(e,s=>{this.doWrite(s,()=>{this.writable=!0,this.emitReserved("drain")})})}uri(){let e=this.opts.secure?"https":"http",s=this.query||{};return this.opts.timestampRequests!==!1&&(s[this.opts.timestampParam]=Rt()),!this.supportsBinary&&!s.sid&&(s.b64=1),this.createUri(e,s)}};var mo=!1;try{mo=typeof XMLHttpRequest<"u"&&"withCredentials"in new XMLHttpRequest}catch{}var go=mo;function Gi(){}var Ds=class extends Ze{constructor(e){if(super(e),typeof location<"u"){let s=location.protocol==="https:",n=location.port;n||(n=s?"443":"80"),this.xd=typeof location<"u"&&e.hostname!==location.hostname||n!==e.port}}doWrite(e,s){let n=this.request({method:"POST",data:e});n.on("success",s),n.on("error",(o,r)=>{this.onError("xhr post error",o,r)})}doPoll(){let e=this.request();e.on("data",this.onData.bind(this)),e.on("error",(s,n)=>{this.onError("xhr poll error",s,n)}),this.pollXhr=e}},ie=class t extends S{constructor(e,s,n){super(),this.createRequest=e,Z(this,n),this._opts=n,this._method=n.method||"GET",this._uri=s,this._data=n.data!==void 0?n.data:null,this._create()}_create(){var e;let s=Nt(this._opts,"agent","pfx","key","passphrase","cert","ca","ciphers","rejectUnauthorized","autoUnref");s.xdomain=!!this._opts.xd;let n=this._xhr=this.createRequest(s);try{n.open(this._method,this._uri,!0);try{if(this._opts.extraHeaders){n.setDisableHeaderCheck&&n.setDisableHeaderCheck(!0);for(let o in this._opts.extraHeaders)this._opts.extraHeaders.hasOwnProperty(o)&&n.setRequestHeader(o,this._opts.extraHeaders[o])}}catch{}if(this._method==="POST")try{n.setRequestHeader("Content-type","text/plain;charset=UTF-8")}catch{}try{n.setRequestHeader("Accept","*/*")}catch{}(e=this._opts.cookieJar)===null||e===void 0||e.addCookies(n),"withCredentials"in n&&(n.withCredentials=this._opts.withCredentials),this._opts.requestTimeout&&(n.timeout=this._opts.requestTimeout),n.onreadystatechange=()=>{var o;n.readyState===3&&((o=this._opts.cookieJar)===null||o===void 0||o.parseCookies(n.getResponseHeader("set-cookie"))),n.readyState===4&&(n.status===200||n.status===1223?this._onLoad():this.setTimeoutFn(()=>{this._onError(typeof n.status=="number"?n.status:0)},0))},n.send(this._data)}catch(o){this.setTimeoutFn(()=>{this._onError(o)},0);return}typeof document<"u"&&(this._index=t.requestsCount++,t.requests[this._index]=this)}_onError(e){this.emitReserved("error",e,this._xhr),this._cleanup(!0)}_cleanup(e){if(!(typeof this._xhr>"u"||this._xhr===null)){if(this._xhr.onreadystatechange=Gi,e)try{this._xhr.abort()}catch{}typeof document<"u"&&delete t.requests[this._index],this._xhr=null}}_onLoad(){let e=this._xhr.responseText;e!==null&&(this.emitReserved("data",e),this.emitReserved("success"),this._cleanup())}abort(){this._cleanup()}};ie.requestsCount=0;ie.requests={};if(typeof document<"u"){if(typeof attachEvent=="function")attachEvent("onunload",bo);else if(typeof addEventListener=="function"){let t="onpagehide"in N?"pagehide":"unload";addEventListener(t,bo,!1)}}function bo(){for(let t in ie.requests)ie.requests.hasOwnProperty(t)&&ie.requests[t].abort()}var Ki=(function(){let t=yo({xdomain:!1});return t&&t.responseType!==null})(),ae=class extends Ds{constructor(e){super(e);let s=e&&e.forceBase64;this.supportsBinary=Ki&&!s}request(e={}){return Object.assign(e,{xd:this.xd},this.opts),new ie(yo,this.uri(),e)}};function yo(t){let e=t.xdomain;try{if(typeof XMLHttpRequest<"u"&&(!e||go))return new XMLHttpRequest}catch{}if(!e)try{return new N[["Active"].concat("Object").join("X")]("Microsoft.XMLHTTP")}catch{}}var $o=typeof navigator<"u"&&typeof navigator.product=="string"&&navigator.product.toLowerCase()==="reactnative",Fs=class extends ee{get name(){return"websocket"}doOpen(){let e=this.uri(),s=this.opts.protocols,n=$o?{}:Nt(this.opts,"agent","perMessageDeflate","pfx","key","passphrase","cert","ca","ciphers","rejectUnauthorized","localAddress","protocolVersion","origin","maxPayload","family","checkServerIdentity");this.opts.extraHeaders&&(n.headers=Object.assign({},this.opts.extraHeaders));try{this.ws=this.createSocket(e,s,n)}catch(o){return this.emitReserved("error",o)}this.ws.binaryType=this.socket.binaryType,this.addEventListeners()}addEventListeners(){this.ws.onopen=()=>{this.opts.autoUnref&&this.ws._socket.unref(),this.onOpen()},this.ws.onclose=e=>this.onClose({description:"websocket connection closed",context:e}),this.ws.onmessage=e=>this.onData(e.data),this.ws.onerror=e=>this.onError("websocket error",e)}write(e){this.writable=!1;for(let s=0;s<e.length;s++){let n=e[s],o=s===e.length-1;ze(n,this.supportsBinary,r=>{try{this.doWrite(n,r)}catch{}o&&Q(()=>{this.writable=!0,this.emitReserved("drain")},this.setTimeoutFn)})}}doClose(){typeof this.ws<"u"&&(this.ws.onerror=()=>{},this.ws.close(),this.ws=null)}uri(){let e=this.opts.secure?"wss":"ws",s=this.query||{};return this.opts.timestampRequests&&(s[this.opts.timestampParam]=Rt()),this.supportsBinary||(s.b64=1),this.createUri(e,s)}},Ms=N.WebSocket||N.MozWebSocket,ce=class extends Fs{createSocket(e,s,n){return $o?new Ms(e,s,n):s?new Ms(e,s):new Ms(e)}doWrite(e,s){this.ws.send(s)}};var Se=class extends ee{get name(){return"webtransport"}doOpen(){try{this._transport=new WebTransport(this.createUri("https"),this.opts.transportOptions[this.name])}catch(e){return this.emitReserved("error",e)}this._transport.closed.then(()=>{this.onClose()}).catch(e=>{this.onError("webtransport error",e)}),this._transport.ready.then(()=>{this._transport.createBidirectionalStream().then(e=>{let s=lo(Number.MAX_SAFE_INTEGER,this.socket.binaryType),n=e.readable.pipeThrough(s).getReader(),o=co();o.readable.pipeTo(e.writable),this._writer=o.writable.getWriter();let r=()=>{n.read().then(({done:l,value:c})=>{l||(this.onPacket(c),r())}).catch(l=>{})};r();let i={type:"open"};this.query.sid&&(i.data=`{"sid":"${this.query.sid}"}`),this._writer.write(i).then(()=>this.onOpen())})})}write(e){this.writable=!1;for(let s=0;s<e.length;s++){let n=e[s],o=s===e.length-1;this._writer.write(n).then(()=>{o&&Q(()=>{this.writable=!0,this.emitReserved("drain")},this.setTimeoutFn)})}}doClose(){var e;(e=this._transport)===null||e===void 0||e.close()}};var qs={websocket:ce,webtransport:Se,polling:ae};var Ji=/^(?:(?![^:@\/?#]+:[^:@\/]*@)(http|https|ws|wss):\/\/)?((?:(([^:@\/?#]*)(?::([^:@\/?#]*))?)?@)?((?:[a-f0-9]{0,4}:){2,7}[a-f0-9]{0,4}|[^:\/?#]*)(?::(\d*))?)(((\/(?:[^?#](?![^?#\/]*\.[^?#\/.]+(?:[?#]|$)))*\/?)?([^?#\/]*))(?:\?([^#]*))?(?:#(.*))?)/,Yi=["source","protocol","authority","userInfo","user","password","host","port","relative","path","directory","file","query","anchor"];function Ee(t){if(t.length>8e3)throw"URI too long";let e=t,s=t.indexOf("["),n=t.indexOf("]");s!=-1&&n!=-1&&(t=t.substring(0,s)+t.substring(s,n).replace(/:/g,";")+t.substring(n,t.length));let o=Ji.exec(t||""),r={},i=14;for(;i--;)r[Yi[i]]=o[i]||"";return s!=-1&&n!=-1&&(r.source=e,r.host=r.host.substring(1,r.host.length-1).replace(/;/g,":"),r.authority=r.authority.replace("[","").replace("]","").replace(/;/g,":"),r.ipv6uri=!0),r.pathNames=zi(r,r.path),r.queryKey=Xi(r,r.query),r}function zi(t,e){let s=/\/{2,9}/g,n=e.replace(s,"/").split("/");return(e.slice(0,1)=="/"||e.length===0)&&n.splice(0,1),e.slice(-1)=="/"&&n.splice(n.length-1,1),n}function Xi(t,e){let s={};return e.replace(/(?:^|&)([^&=]*)=?([^&]*)/g,function(n,o,r){o&&(s[o]=r)}),s}var Hs=typeof addEventListener=="function"&&typeof removeEventListener=="function",It=[],Qi=2147483647;Hs&&addEventListener("offline",()=>{It.forEach(t=>t())},!1);var fe=class t extends S{constructor(e,s={}){var n,o;if(super(),this.binaryType=uo,this.writeBuffer=[],this._prevBufferLen=0,this._upgrades=[],this._pingInterval=-1,this._pingTimeout=-1,this._maxPayload=-1,this._pingTimeoutTime=1/0,e&&typeof e=="object"&&(s=e,e=null),e){let r=Ee(e);s.hostname=r.host,s.secure=r.protocol==="https"||r.protocol==="wss",s.port=r.port,r.query&&(s.query=r.query)}else s.host&&(s.hostname=Ee(s.host).host);if(Z(this,s),this.secure=s.secure!=null?s.secure:typeof location<"u"&&location.protocol==="https:",s.hostname&&!s.port&&(s.port=this.secure?"443":"80"),this.hostname=s.hostname||(typeof location<"u"?location.hostname:"localhost"),this.port=s.port||(typeof location<"u"&&location.port?location.port:this.secure?"443":"80"),s.transportImplementations&&s.transports)throw new Error("specifying both 'transportImplementations' and 'transports' options is not supported");s.transportImplementations||!((n=s.transports)===null||n===void 0)&&n.length&&typeof s.transports[0]=="function"?(this.transports=[],this._transportsByName=Object.create(null),((o=s.transportImplementations)!==null&&o!==void 0?o:s.transports).forEach(r=>{let i=r.prototype.name;this.transports.push(i),this._transportsByName[i]=r})):(this.transports=s.transports?[...s.transports]:["polling","websocket","webtransport"],this._transportsByName=qs),this.opts=Object.assign({path:"/engine.io",agent:!1,withCredentials:!1,upgrade:!0,timestampParam:"t",rememberUpgrade:!1,addTrailingSlash:!0,rejectUnauthorized:!0,perMessageDeflate:{threshold:1024},transportOptions:{},closeOnBeforeunload:!1},s),this.opts.path=this.opts.path.replace(/\/$/,"")+(this.opts.addTrailingSlash?"/":""),typeof this.opts.query=="string"&&(this.opts.query=po(this.opts.query)),Hs&&(this.opts.closeOnBeforeunload&&(this._beforeunloadEventListener=()=>{this.transport&&(this.transport.removeAllListeners(),this.transport.close())},addEventListener("beforeunload",this._beforeunloadEventListener,!1)),this.hostname!=="localhost"&&(this._offlineEventListener=()=>{this._onClose("transport close",{description:"network connection lost"})},It.push(this._offlineEventListener))),this.opts.withCredentials&&(this._cookieJar=void 0),this._open()}createTransport(e){let s=Object.assign({},this.opts.query);s.EIO=Ls,s.transport=e,this.id&&(s.sid=this.id);let n=Object.assign({},this.opts,{query:s,socket:this,hostname:this.hostname,secure:this.secure,port:this.port},this.opts.transportOptions[e]);return new this._transportsByName[e](n)}_open(){if(this.transports.length===0){this.setTimeoutFn(()=>{this.emitReserved("error","No transports available")},0);return}let e=this.opts.rememberUpgrade&&t.priorWebsocketSuccess&&this.transports.indexOf("websocket")!==-1?"websocket":this.transports[0];this.readyState="opening";let s=this.createTransport(e);s.open(),this.setTransport(s)}setTransport(e){this.transport&&this.transport.removeAllListeners(),this.transport=e,e.on("drain",this._onDrain.bind(this)).on("packet",this._onPacket.bind(this)).on("error",this._onError.bind(this)).on("close",s=>this._onClose("transport close",s))}_probe(e){let s=this.createTransport(e),n=!1;t.priorWebsocketSuccess=!1;let o=()=>{n||(s.send([{type:"ping",data:"probe"}]),s.once("packet",f=>{if(!n)if(f.type==="pong"&&f.data==="probe"){if(this.upgrading=!0,this.emitReserved("upgrading",s),!s)return;t.priorWebsocketSuccess=s.name==="websocket",this.transport.pause(()=>{n||this.readyState!=="closed"&&(h(),this.setTransport(s),s.send([{type:"upgrade"}]),this.upgrading=!1,this.emitReserved("upgrade",s),s=null,this.flush())})}else{let m=new Error("probe error");m.transport=s.name,r(),this.emitReserved("upgradeError",m)}}))};function r(){n||(n=!0,h(),s.close(),s=null)}let i=f=>{let m=new Error("probe error: "+f);m.transport=s.name,r(),this.emitReserved("upgradeError",m)};function l(){i("transport closed")}function c(){i("socket closed")}function d(f){s&&f.name!==s.name&&r()}let h=()=>{s.removeListener("open",o),s.removeListener("error",i),s.removeListener("close",l),this.off("close",c),this.off("upgrading",d)};s.once("open",o),s.once("error",i),s.once("close",l),this.once("close",c),this.once("upgrading",d),this._upgrades.indexOf("webtransport")!==-1&&e!=="webtransport"?this.setTimeoutFn(()=>{n||s.open()},200):s.open()}onOpen(){if(this.readyState==="closing"&&this.writeBuffer.length===0)return this._doClose();if(this.readyState="open",t.priorWebsocketSuccess=this.transport.name==="websocket",this.emitReserved("open"),this.flush(),this.readyState==="open"&&this.opts.upgrade)for(let e=0;e<this._upgrades.length;e++)this._probe(this._upgrades[e])}_onPacket(e){if(this.readyState==="opening"||this.readyState==="open"||this.readyState==="closing")switch(this.emitReserved("packet",e),this.emitReserved("heartbeat"),e.type){case"open":this.onHandshake(JSON.parse(e.data));break;case"ping":this._sendPacket("pong"),this.emitReserved("ping"),this.emitReserved("pong"),this._resetPingTimeout();break;case"error":let s=new Error("server error");s.code=e.data,this._onError(s);break;case"message":this.emitReserved("data",e.data),this.emitReserved("message",e.data);break}}onHandshake(e){this.emitReserved("handshake",e),this.id=e.sid,this.transport.query.sid=e.sid,this._upgrades=this._filterUpgrades(e.upgrades),this._pingInterval=e.pingInterval,this._pingTimeout=e.pingTimeout,this._maxPayload=e.maxPayload,this.onOpen(),this.readyState!=="closed"&&this._resetPingTimeout()}_resetPingTimeout(){this.clearTimeoutFn(this._pingTimeoutTimer);let e=Math.min(this._pingInterval+this._pingTimeout,Qi);this._pingTimeoutTime=Date.now()+e,this._pingTimeoutTimer=this.setTimeoutFn(()=>{this._onClose("ping timeout")},e),this.opts.autoUnref&&this._pingTimeoutTimer.unref()}_onDrain(){this.writeBuffer.splice(0,this._prevBufferLen),this._prevBufferLen=0,this.writeBuffer.length===0?this.emitReserved("drain"):this.flush()}flush(){if(this.readyState!=="closed"&&this.transport.writable&&!this.upgrading&&this.writeBuffer.length){let e=this._getWritablePackets();this.transport.send(e),this._prevBufferLen=e.length,this.emitReserved("flush")}}_getWritablePackets(){if(!(this._maxPayload&&this.transport.name==="polling"&&this.writeBuffer.length>1))return this.writeBuffer;let s=1;for(let n=0;n<this.writeBuffer.length;n++){let o=this.writeBuffer[n].data;if(o&&(s+=ho(o)),n>0&&s>this._maxPayload)return this.writeBuffer.slice(0,n);s+=2}return this.writeBuffer}_hasPingExpired(){if(!this._pingTimeoutTime)return!0;let e=Date.now()>this._pingTimeoutTime;return e&&(this._pingTimeoutTime=0,Q(()=>{this._onClose("ping timeout")},this.setTimeoutFn)),e}write(e,s,n){return this._sendPacket("message",e,s,n),this}send(e,s,n){return this._sendPacket("message",e,s,n),this}_sendPacket(e,s,n,o){if(typeof s=="function"&&(o=s,s=void 0),typeof n=="function"&&(o=n,n={}),this.readyState==="closing"||this.readyState==="closed")return;n=n||{},n.compress=n.compress!==!1;let r={type:e,data:s,options:n};this.emitReserved("packetCreate",r),this.writeBuffer.push(r),o&&this.once("flush",o),this.flush()}close(){let e=()=>{this.off("upgrade",e),this.off("upgradeError",e),this._doClose()},s=()=>{this.once("upgrade",e),this.once("upgradeError",e)};if(this.readyState==="opening"||this.readyState==="open"){let n=this.readyState==="opening";this.readyState="closing",this.writeBuffer.length?this.once("drain",()=>{this.upgrading?s():this._doClose()}):this.upgrading?s():n||this._doClose()}return this}_doClose(){this._onClose("forced close")}_onError(e){if(t.priorWebsocketSuccess=!1,this.readyState==="closing")return this._doClose();if(this.opts.tryAllTransports&&this.transports.length>1&&this.readyState==="opening")return this.transports.shift(),this._open();this.emitReserved("error",e),this._onClose("transport error",e)}_onClose(e,s){if(this.readyState==="opening"||this.readyState==="open"||this.readyState==="closing"){if(this.clearTimeoutFn(this._pingTimeoutTimer),this.transport.removeAllListeners("close"),this.transport.close(),this.transport.removeAllListeners(),Hs&&(this._beforeunloadEventListener&&removeEventListener("beforeunload",this._beforeunloadEventListener,!1),this._offlineEventListener)){let n=It.indexOf(this._offlineEventListener);n!==-1&&It.splice(n,1)}this.readyState="closed",this.id=null,this.emitReserved("close",e,s),this.writeBuffer=[],this._prevBufferLen=0}}_filterUpgrades(e){let s=[];for(let n=0;n<e.length;n++)~this.transports.indexOf(e[n])&&s.push(e[n]);return s}};fe.protocol=Ls;var Ku=fe.protocol;function wo(t,e="",s){let n=t;s=s||typeof location<"u"&&location,t==null&&(t=s.protocol+"//"+s.host),typeof t=="string"&&(t.charAt(0)==="/"&&(t.charAt(1)==="/"?t=s.protocol+t:t=s.host+t),/^(https?|wss?):\/\//.test(t)||(typeof s<"u"?t=s.protocol+"//"+t:t="https://"+t),n=Ee(t)),n.port||(/^(http|ws)$/.test(n.protocol)?n.port="80":/^(http|ws)s$/.test(n.protocol)&&(n.port="443")),n.path=n.path||"/";let r=n.host.indexOf(":")!==-1?"["+n.host+"]":n.host;return n.id=n.protocol+"://"+r+":"+n.port+e,n.href=n.protocol+"://"+r+(s&&s.port===n.port?"":":"+n.port),n}var Gs={};Ri(Gs,{Decoder:()=>Vs,Encoder:()=>js,PacketType:()=>_,isPacketValid:()=>ca,protocol:()=>Ao});var _;(function(t){t[t.CONNECT=0]="CONNECT",t[t.DISCONNECT=1]="DISCONNECT",t[t.EVENT=2]="EVENT",t[t.ACK=3]="ACK",t[t.CONNECT_ERROR=4]="CONNECT_ERROR",t[t.BINARY_EVENT=5]="BINARY_EVENT",t[t.BINARY_ACK=6]="BINARY_ACK"})(_||(_={}));var ea=typeof ArrayBuffer=="function",ta=t=>typeof ArrayBuffer.isView=="function"?ArrayBuffer.isView(t):t.buffer instanceof ArrayBuffer,vo=Object.prototype.toString,sa=typeof Blob=="function"||typeof Blob<"u"&&vo.call(Blob)==="[object BlobConstructor]",na=typeof File=="function"||typeof File<"u"&&vo.call(File)==="[object FileConstructor]";function tt(t){return ea&&(t instanceof ArrayBuffer||ta(t))||sa&&t instanceof Blob||na&&t instanceof File}function et(t,e){if(!t||typeof t!="object")return!1;if(Array.isArray(t)){for(let s=0,n=t.length;s<n;s++)if(et(t[s]))return!0;return!1}if(tt(t))return!0;if(t.toJSON&&typeof t.toJSON=="function"&&!e)return et(t.toJSON(),!0);for(let s in t)if(Object.prototype.hasOwnProperty.call(t,s)&&et(t[s]))return!0;return!1}function _o(t){let e=[],s=t.data,n=t;return n.data=Bt(s,e),n.attachments=e.length,{packet:n,buffers:e}}function Bt(t,e,s){if(!t)return t;if(tt(t)){let n={_placeholder:!0,num:e.length};return e.push(t),n}else if(Array.isArray(t)){let n=new Array(t.length);for(let o=0;o<t.length;o++)n[o]=Bt(t[o],e);return n}else if(typeof t=="object"&&!(t instanceof Date)){if(t.toJSON&&typeof t.toJSON=="function"&&!s)return Bt(t.toJSON(),e,!0);let n={};for(let o in t)Object.prototype.hasOwnProperty.call(t,o)&&(n[o]=Bt(t[o],e));return n}return t}function ko(t,e,s){return t.data=Us(t.data,e,0,s),delete t.attachments,t}function Us(t,e,s,n){if(!t)return t;if(s>n)throw new Error("Maximum nesting depth exceeded");if(t&&t._placeholder===!0){if(Number.isInteger(t.num)&&t.num>=0&&t.num<e.length)return e[t.num];throw new Error("illegal attachments")}else if(Array.isArray(t))for(let o=0;o<t.length;o++)t[o]=Us(t[o],e,s+1,n);else if(typeof t=="object")for(let o in t)Object.prototype.hasOwnProperty.call(t,o)&&(t[o]=Us(t[o],e,s+1,n));return t}var Lt=100,oa=100,xo=["connect","connect_error","disconnect","disconnecting","newListener","removeListener"],Ao=5;var js=class{constructor(e){this.replacer=e}encode(e){return(e.type===_.EVENT||e.type===_.ACK)&&et(e)?this.encodeAsBinary({type:e.type===_.EVENT?_.BINARY_EVENT:_.BINARY_ACK,nsp:e.nsp,data:e.data,id:e.id}):[this.encodeAsString(e)]}encodeAsString(e){let s=""+e.type;return(e.type===_.BINARY_EVENT||e.type===_.BINARY_ACK)&&(s+=e.attachments+"-"),e.nsp&&e.nsp!=="/"&&(s+=e.nsp+","),e.id!=null&&(s+=e.id),e.data!=null&&(s+=JSON.stringify(e.data,this.replacer)),s}encodeAsBinary(e){let s=_o(e),n=this.encodeAsString(s.packet),o=s.buffers;return o.unshift(n),o}},Vs=class t extends S{constructor(e){super(),this.reconstructor=null,this.opts=Object.assign({reviver:void 0,maxAttachments:10,maxPayloadElements:Lt,maxBinaryDepth:oa},typeof e=="function"?{reviver:e}:e)}add(e){let s;if(typeof e=="string"){if(this.reconstructor)throw new Error("got plaintext data when reconstructing a packet");s=this.decodeString(e);let n=s.type===_.BINARY_EVENT;n||s.type===_.BINARY_ACK?(s.type=n?_.EVENT:_.ACK,this.reconstructor=new Ws(s,this.opts)):super.emitReserved("decoded",s)}else if(tt(e)||e.base64)if(this.reconstructor)s=this.reconstructor.takeBinaryData(e),s&&(this.reconstructor=null,super.emitReserved("decoded",s));else throw new Error("got binary data when not reconstructing a packet");else throw new Error("Unknown type: "+e)}decodeString(e){let s=0,n={type:Number(e.charAt(0))};if(_[n.type]===void 0)throw new Error("unknown packet type "+n.type);if(n.type===_.BINARY_EVENT||n.type===_.BINARY_ACK){let r=s+1;for(;e.charAt(++s)!=="-"&&s!=e.length;);let i=e.substring(r,s);if(i!=Number(i)||e.charAt(s)!=="-")throw new Error("Illegal attachments");let l=Number(i);if(!To(l)||l<1)throw new Error("Illegal attachments");if(l>this.opts.maxAttachments)throw new Error("too many attachments");n.attachments=l}if(e.charAt(s+1)==="/"){let r=s+1;for(;++s&&!(e.charAt(s)===","||s===e.length););n.nsp=e.substring(r,s)}else n.nsp="/";let o=e.charAt(s+1);if(o!==""&&Number(o)==o){let r=s+1;for(;++s;){let i=e.charAt(s);if(i==null||Number(i)!=i){--s;break}if(s===e.length)break}n.id=Number(e.substring(r,s+1))}if(++s<e.length&&(n.data=this.tryParse(e.substring(s))),!t.isPayloadValid(n.type,n.data,this.opts.maxPayloadElements))throw new Error("invalid payload");return n}tryParse(e){try{return JSON.parse(e,this.opts.reviver)}catch{return}}static isPayloadValid(e,s,n=Lt){switch(e){case _.CONNECT:return s===void 0||Dt(s);case _.DISCONNECT:return s===void 0;case _.CONNECT_ERROR:return typeof s=="string"||Dt(s);case _.EVENT:case _.BINARY_EVENT:return Array.isArray(s)&&(typeof s[0]=="number"||typeof s[0]=="string"&&xo.indexOf(s[0])===-1)&&s.length<=n;case _.ACK:case _.BINARY_ACK:return Array.isArray(s)&&s.length<=n}}destroy(){this.reconstructor&&(this.reconstructor.finishedReconstruction(),this.reconstructor=null)}},Ws=class{constructor(e,s){this.buffers=[],this.reconPack=e,this.opts=s}takeBinaryData(e){if(this.buffers.push(e),this.buffers.length===this.reconPack.attachments){let s=ko(this.reconPack,this.buffers,this.opts.maxBinaryDepth);return this.finishedReconstruction(),s}return null}finishedReconstruction(){this.reconPack=null,this.buffers=[]}};function ra(t){return typeof t=="string"}var To=Number.isInteger||function(t){return typeof t=="number"&&isFinite(t)&&Math.floor(t)===t};function ia(t){return t===void 0||To(t)}function Dt(t){return Object.prototype.toString.call(t)==="[object Object]"}function aa(t,e){switch(t){case _.CONNECT:return e===void 0||Dt(e);case _.DISCONNECT:return e===void 0;case _.EVENT:return Array.isArray(e)&&(typeof e[0]=="number"||typeof e[0]=="string"&&xo.indexOf(e[0])===-1)&&e.length<=Lt;case _.ACK:return Array.isArray(e)&&e.length<=Lt;case _.CONNECT_ERROR:return typeof e=="string"||Dt(e);default:return!1}}function ca(t){return ra(t.nsp)&&ia(t.id)&&aa(t.type,t.data)}function M(t,e,s){return t.on(e,s),function(){t.off(e,s)}}var la=Object.freeze({connect:1,connect_error:1,disconnect:1,disconnecting:1,newListener:1,removeListener:1}),Ce=class extends S{constructor(e,s,n){super(),this.connected=!1,this.recovered=!1,this.receiveBuffer=[],this.sendBuffer=[],this._queue=[],this._queueSeq=0,this.ids=0,this.acks={},this.flags={},this.io=e,this.nsp=s,n&&n.auth&&(this.auth=n.auth),this._opts=Object.assign({},n),this.io._autoConnect&&this.open()}get disconnected(){return!this.connected}subEvents(){if(this.subs)return;let e=this.io;this.subs=[M(e,"open",this.onopen.bind(this)),M(e,"packet",this.onpacket.bind(this)),M(e,"error",this.onerror.bind(this)),M(e,"close",this.onclose.bind(this))]}get active(){return!!this.subs}connect(){return this.connected?this:(this.subEvents(),this.io._reconnecting||this.io.open(),this.io._readyState==="open"&&this.onopen(),this)}open(){return this.connect()}send(...e){return e.unshift("message"),this.emit.apply(this,e),this}emit(e,...s){var n,o,r;if(la.hasOwnProperty(e))throw new Error('"'+e.toString()+'" is a reserved event name');if(s.unshift(e),this._opts.retries&&!this.flags.fromQueue&&!this.flags.volatile)return this._addToQueue(s),this;let i={type:_.EVENT,data:s};if(i.options={},i.options.compress=this.flags.compress!==!1,typeof s[s.length-1]=="function"){let h=this.ids++,f=s.pop();this._registerAckCallback(h,f),i.id=h}let l=(o=(n=this.io.engine)===null||n===void 0?void 0:n.transport)===null||o===void 0?void 0:o.writable,c=this.connected&&!(!((r=this.io.engine)===null||r===void 0)&&r._hasPingExpired());return this.flags.volatile&&!l||(c?(this.notifyOutgoingListeners(i),this.packet(i)):this.sendBuffer.push(i)),this.flags={},this}_registerAckCallback(e,s){var n;let o=(n=this.flags.timeout)!==null&&n!==void 0?n:this._opts.ackTimeout;if(o===void 0){this.acks[e]=s;return}let r=this.io.setTimeoutFn(()=>{delete this.acks[e];for(let l=0;l<this.sendBuffer.length;l++)this.sendBuffer[l].id===e&&this.sendBuffer.splice(l,1);s.call(this,new Error("operation has timed out"))},o),i=(...l)=>{this.io.clearTimeoutFn(r),s.apply(this,l)};i.withError=!0,this.acks[e]=i}emitWithAck(e,...s){return new Promise((n,o)=>{let r=(i,l)=>i?o(i):n(l);r.withError=!0,s.push(r),this.emit(e,...s)})}_addToQueue(e){let s;typeof e[e.length-1]=="function"&&(s=e.pop());let n={id:this._queueSeq++,tryCount:0,pending:!1,args:e,flags:Object.assign({fromQueue:!0},this.flags)};e.push((o,...r)=>(this._queue[0],o!==null?n.tryCount>this._opts.retries&&(this._queue.shift(),s&&s(o)):(this._queue.shift(),s&&s(null,...r)),n.pending=!1,this._drainQueue())),this._queue.push(n),this._drainQueue()}_drainQueue(e=!1){if(!this.connected||this._queue.length===0)return;let s=this._queue[0];s.pending&&!e||(s.pending=!0,s.tryCount++,this.flags=s.flags,this.emit.apply(this,s.args))}packet(e){e.nsp=this.nsp,this.io._packet(e)}onopen(){typeof this.auth=="function"?this.auth(e=>{this._sendConnectPacket(e)}):this._sendConnectPacket(this.auth)}_sendConnectPacket(e){this.packet({type:_.CONNECT,data:this._pid?Object.assign({pid:this._pid,offset:this._lastOffset},e):e})}onerror(e){this.connected||this.emitReserved("connect_error",e)}onclose(e,s){this.connected=!1,delete this.id,this.emitReserved("disconnect",e,s),this._clearAcks()}_clearAcks(){Object.keys(this.acks).forEach(e=>{if(!this.sendBuffer.some(n=>String(n.id)===e)){let n=this.acks[e];delete this.acks[e],n.withError&&n.call(this,new Error("socket has been disconnected"))}})}onpacket(e){if(e.nsp===this.nsp)switch(e.type){case _.CONNECT:e.data&&e.data.sid?this.onconnect(e.data.sid,e.data.pid):this.emitReserved("connect_error",new Error("It seems you are trying to reach a Socket.IO server in v2.x with a v3.x client, but they are not compatible (more information here: https://socket.io/docs/v3/migrating-from-2-x-to-3-0/)"));break;case _.EVENT:case _.BINARY_EVENT:this.onevent(e);break;case _.ACK:case _.BINARY_ACK:this.onack(e);break;case _.DISCONNECT:this.ondisconnect();break;case _.CONNECT_ERROR:this.destroy();let n=new Error(e.data.message);n.data=e.data.data,this.emitReserved("connect_error",n);break}}onevent(e){let s=e.data||[];e.id!=null&&s.push(this.ack(e.id)),this.connected?this.emitEvent(s):this.receiveBuffer.push(Object.freeze(s))}emitEvent(e){if(this._anyListeners&&this._anyListeners.length){let s=this._anyListeners.slice();for(let n of s)n.apply(this,e)}super.emit.apply(this,e),this._pid&&e.length&&typeof e[e.length-1]=="string"&&(this._lastOffset=e[e.length-1])}ack(e){let s=this,n=!1;return function(...o){n||(n=!0,s.packet({type:_.ACK,id:e,data:o}))}}onack(e){let s=this.acks[e.id];typeof s=="function"&&(delete this.acks[e.id],s.withError&&e.data.unshift(null),s.apply(this,e.data))}onconnect(e,s){this.id=e,this.recovered=s&&this._pid===s,this._pid=s,this.connected=!0,this.emitBuffered(),this._drainQueue(!0),this.emitReserved("connect")}emitBuffered(){this.receiveBuffer.forEach(e=>this.emitEvent(e)),this.receiveBuffer=[],this.sendBuffer.forEach(e=>{this.notifyOutgoingListeners(e),this.packet(e)}),this.sendBuffer=[]}ondisconnect(){this.destroy(),this.onclose("io server disconnect")}destroy(){this.subs&&(this.subs.forEach(e=>e()),this.subs=void 0),this.io._destroy(this)}disconnect(){return this.connected&&this.packet({type:_.DISCONNECT}),this.destroy(),this.connected&&this.onclose("io client disconnect"),this}close(){return this.disconnect()}compress(e){return this.flags.compress=e,this}get volatile(){return this.flags.volatile=!0,this}timeout(e){return this.flags.timeout=e,this}onAny(e){return this._anyListeners=this._anyListeners||[],this._anyListeners.push(e),this}prependAny(e){return this._anyListeners=this._anyListeners||[],this._anyListeners.unshift(e),this}offAny(e){if(!this._anyListeners)return this;if(e){let s=this._anyListeners;for(let n=0;n<s.length;n++)if(e===s[n])return s.splice(n,1),this}else this._anyListeners=[];return this}listenersAny(){return this._anyListeners||[]}onAnyOutgoing(e){return this._anyOutgoingListeners=this._anyOutgoingListeners||[],this._anyOutgoingListeners.push(e),this}prependAnyOutgoing(e){return this._anyOutgoingListeners=this._anyOutgoingListeners||[],this._anyOutgoingListeners.unshift(e),this}offAnyOutgoing(e){if(!this._anyOutgoingListeners)return this;if(e){let s=this._anyOutgoingListeners;for(let n=0;n<s.length;n++)if(e===s[n])return s.splice(n,1),this}else this._anyOutgoingListeners=[];return this}listenersAnyOutgoing(){return this._anyOutgoingListeners||[]}notifyOutgoingListeners(e){if(this._anyOutgoingListeners&&this._anyOutgoingListeners.length){let s=this._anyOutgoingListeners.slice();for(let n of s)n.apply(this,e.data)}}};function pe(t){t=t||{},this.ms=t.min||100,this.max=t.max||1e4,this.factor=t.factor||2,this.jitter=t.jitter>0&&t.jitter<=1?t.jitter:0,this.attempts=0}pe.prototype.duration=function(){var t=this.ms*Math.pow(this.factor,this.attempts++);if(this.jitter){var e=Math.random(),s=Math.floor(e*this.jitter*t);t=(Math.floor(e*10)&1)==0?t-s:t+s}return Math.min(t,this.max)|0};pe.prototype.reset=function(){this.attempts=0};pe.prototype.setMin=function(t){this.ms=t};pe.prototype.setMax=function(t){this.max=t};pe.prototype.setJitter=function(t){this.jitter=t};var Oe=class extends S{constructor(e,s){var n;super(),this.nsps={},this.subs=[],e&&typeof e=="object"&&(s=e,e=void 0),s=s||{},s.path=s.path||"/socket.io",this.opts=s,Z(this,s),this.reconnection(s.reconnection!==!1),this.reconnectionAttempts(s.reconnectionAttempts||1/0),this.reconnectionDelay(s.reconnectionDelay||1e3),this.reconnectionDelayMax(s.reconnectionDelayMax||5e3),this.randomizationFactor((n=s.randomizationFactor)!==null&&n!==void 0?n:.5),this.backoff=new pe({min:this.reconnectionDelay(),max:this.reconnectionDelayMax(),jitter:this.randomizationFactor()}),this.timeout(s.timeout==null?2e4:s.timeout),this._readyState="closed",this.uri=e;let o=s.parser||Gs;this.encoder=new o.Encoder,this.decoder=new o.Decoder,this._autoConnect=s.autoConnect!==!1,this._autoConnect&&this.open()}reconnection(e){return arguments.length?(this._reconnection=!!e,e||(this.skipReconnect=!0),this):this._reconnection}reconnectionAttempts(e){return e===void 0?this._reconnectionAttempts:(this._reconnectionAttempts=e,this)}reconnectionDelay(e){var s;return e===void 0?this._reconnectionDelay:(this._reconnectionDelay=e,(s=this.backoff)===null||s===void 0||s.setMin(e),this)}randomizationFactor(e){var s;return e===void 0?this._randomizationFactor:(this._randomizationFactor=e,(s=this.backoff)===null||s===void 0||s.setJitter(e),this)}reconnectionDelayMax(e){var s;return e===void 0?this._reconnectionDelayMax:(this._reconnectionDelayMax=e,(s=this.backoff)===null||s===void 0||s.setMax(e),this)}timeout(e){return arguments.length?(this._timeout=e,this):this._timeout}maybeReconnectOnOpen(){!this._reconnecting&&this._reconnection&&this.backoff.attempts===0&&this.reconnect()}open(e){if(~this._readyState.indexOf("open"))return this;this.engine=new fe(this.uri,this.opts);let s=this.engine,n=this;this._readyState="opening",this.skipReconnect=!1;let o=M(s,"open",function(){n.onopen(),e&&e()}),r=l=>{this.cleanup(),this._readyState="closed",this.emitReserved("error",l),e?e(l):this.maybeReconnectOnOpen()},i=M(s,"error",r);if(this._timeout!==!1){let l=this._timeout,c=this.setTimeoutFn(()=>{o(),r(new Error("timeout")),s.close()},l);this.opts.autoUnref&&c.unref(),this.subs.push(()=>{this.clearTimeoutFn(c)})}return this.subs.push(o),this.subs.push(i),this}connect(e){return this.open(e)}onopen(){this.cleanup(),this._readyState="open",this.emitReserved("open");let e=this.engine;this.subs.push(M(e,"ping",this.onping.bind(this)),M(e,"data",this.ondata.bind(this)),M(e,"error",this.onerror.bind(this)),M(e,"close",this.onclose.bind(this)),M(this.decoder,"decoded",this.ondecoded.bind(this)))}onping(){this.emitReserved("ping")}ondata(e){try{this.decoder.add(e)}catch(s){this.onclose("parse error",s)}}ondecoded(e){Q(()=>{this.emitReserved("packet",e)},this.setTimeoutFn)}onerror(e){this.emitReserved("error",e)}socket(e,s){let n=this.nsps[e];return n?this._autoConnect&&!n.active&&n.connect():(n=new Ce(this,e,s),this.nsps[e]=n),n}_destroy(e){let s=Object.keys(this.nsps);for(let n of s)if(this.nsps[n].active)return;this._close()}_packet(e){let s=this.encoder.encode(e);for(let n=0;n<s.length;n++)this.engine.write(s[n],e.options)}cleanup(){this.subs.forEach(e=>e()),this.subs.length=0,this.decoder.destroy()}_close(){this.skipReconnect=!0,this._reconnecting=!1,this.onclose("forced close")}disconnect(){return this._close()}onclose(e,s){var n;this.cleanup(),(n=this.engine)===null||n===void 0||n.close(),this.backoff.reset(),this._readyState="closed",this.emitReserved("close",e,s),this._reconnection&&!this.skipReconnect&&this.reconnect()}reconnect(){if(this._reconnecting||this.skipReconnect)return this;let e=this;if(this.backoff.attempts>=this._reconnectionAttempts)this.backoff.reset(),this.emitReserved("reconnect_failed"),this._reconnecting=!1;else{let s=this.backoff.duration();this._reconnecting=!0;let n=this.setTimeoutFn(()=>{e.skipReconnect||(this.emitReserved("reconnect_attempt",e.backoff.attempts),!e.skipReconnect&&e.open(o=>{o?(e._reconnecting=!1,e.reconnect(),this.emitReserved("reconnect_error",o)):e.onreconnect()}))},s);this.opts.autoUnref&&n.unref(),this.subs.push(()=>{this.clearTimeoutFn(n)})}}onreconnect(){let e=this.backoff.attempts;this._reconnecting=!1,this.backoff.reset(),this.emitReserved("reconnect",e)}};var st={};function nt(t,e){typeof t=="object"&&(e=t,t=void 0),e=e||{};let s=wo(t,e.path||"/socket.io"),n=s.source,o=s.id,r=s.path,i=st[o]&&r in st[o].nsps,l=e.forceNew||e["force new connection"]||e.multiplex===!1||i,c;return l?c=new Oe(n,e):(st[o]||(st[o]=new Oe(n,e)),c=st[o]),s.query&&!e.query&&(e.query=s.queryKey),c.socket(s.path,e)}Object.assign(nt,{Manager:Oe,Socket:Ce,io:nt,connect:nt});function So(t,e){let s=new Set,n=r=>{if(s.has(r))return r;let i=Array.isArray(r)?[...r]:{...r};return s.add(i),i},o=n({"":t});for(let{op:r,path:i,value:l}of e){let c=i.split("/").map(f=>f.includes("~")?f.replaceAll("~1","/").replaceAll("~0","~"):f),d=c.pop(),h=o;for(let f of c)h[f]=n(h[f]),h=h[f];r==="remove"?delete h[d]:d==="-"&&Array.isArray(h)?h.push(l):h[d]=l}return o[""]}var ot=document.documentElement.dataset.bundle;function Mt(){dispatchEvent(new Event("incomplete"))}var Eo=1e3,Co=2500,ua=6e3,da=3e3,ha=16e3,Ft={transports:["websocket","polling"],tryAllTransports:!0,timeout:3e3},Oo={transports:["polling","websocket"],tryAllTransports:!1,timeout:8e3},qt=class{constructor({role:e,code:s},n){this.views={},this.refusal="",this.onChange=n,this.synced=!1,this.numbers={},this.unanswered=new Map,this.clock={ms:0,at:0},this.waitingSince=null,this.route=Ft,this.socket=nt({auth:o=>o({role:e,code:s&&(this.views.class?.code??s),bundle:ot}),...this.route,reconnectionDelay:500,reconnectionDelayMax:3e3}),this.socket.on("news",({views:o,answers:r})=>{for(let i of o)this.receiveView(i);for(let i of r)this.receiveAnswer(i);n()}),this.socket.on("connect",()=>{this.refusal="",this.waitingSince=null}),this.socket.on("disconnect",o=>{this.synced=!1,this.clock={ms:this.now(),at:Number.POSITIVE_INFINITY},this.tryNext(Ft),o==="io server disconnect"&&this.socket.connect(),n()}),this.socket.on("connect_error",o=>{let{code:r,retry:i}=o.data??{};this.socket.active||(this.refusal=o.message),r==="outdated"&&Mt(),i&&setTimeout(()=>this.socket.connect(),da*(.5+Math.random())),this.socket.active&&(o.message==="timeout"||this.route===Oo)&&this.changeTransport(),n()}),document.addEventListener("visibilitychange",()=>document.hidden||this.resync()),addEventListener("offline",()=>this.resync()),addEventListener("online",()=>this.resync()),setInterval(()=>this.chase(),Eo/2)}get online(){return this.synced&&this.silence()<Co}now(){let e=Math.max(0,this.silence()-Co),s=Math.max(0,performance.now()-this.clock.at-e);return this.clock.ms+s*(this.views.class?.clock_rate??0)}send(e){let s=crypto.getRandomValues(new Uint32Array(3)).join("-"),n=(r,i)=>Promise.resolve({id:s,ok:!1,code:r,message:`${i} That was not sent.`});if(!this.online)return n("offline","You are offline.");if(JSON.stringify(e).length>ha)return n("too_large","It is too long.");let o={id:s,hand:this.views.class.hand?.number??0,ms:Math.round(this.now()),...e};return this.socket.emit("command",o),this.waitingSince??=performance.now(),new Promise(r=>this.unanswered.set(s,{message:o,sentAt:performance.now(),resolve:r}))}resync(){this.socket.connected?(this.waitingSince??=performance.now(),this.socket.emit("resync")):this.socket.active&&this.reconnect()}silence(){return this.waitingSince===null?0:performance.now()-this.waitingSince}reconnect(){this.socket.disconnect().connect(),this.waitingSince=null}tryNext(e){this.route=e,Object.assign(this.socket.io.opts,e),this.socket.io.timeout(e.timeout)}changeTransport(){this.tryNext(this.route===Ft?Oo:Ft),setTimeout(()=>this.socket.active&&this.reconnect())}chase(){if(this.socket.connected){if(this.silence()>ua)return this.reconnect();for(let e of this.unanswered.values())performance.now()-e.sentAt<Eo||(e.sentAt=performance.now(),this.waitingSince??=e.sentAt,this.socket.emit("command",e.message));this.online||this.onChange()}}receiveView({name:e,n:s,ms:n,whole:o,patch:r}){if(!o&&s!==this.numbers[e]+1)return this.resync();this.views[e]=o??So(this.views[e],r),this.numbers[e]=s,this.clock={ms:n,at:performance.now()},o&&e==="class"&&(this.synced=!0,this.waitingSince=null)}receiveAnswer(e){this.waitingSince=null,this.unanswered.get(e.id)?.resolve(e),this.unanswered.delete(e.id)}};var Js=globalThis,No=t=>t,Ht=Js.trustedTypes,Ro=Ht?Ht.createPolicy("lit-html",{createHTML:t=>t}):void 0,Ys="$lit$",te=`lit$${Math.random().toFixed(9).slice(2)}$`,zs="?"+te,fa=`<${zs}>`,be=document,it=()=>be.createComment(""),at=t=>t===null||typeof t!="object"&&typeof t!="function",Xs=Array.isArray,Mo=t=>Xs(t)||typeof t?.[Symbol.iterator]=="function",Ks=`[ 	
\f\r]`,rt=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Po=/-->/g,Io=/>/g,me=RegExp(`>|${Ks}(?:([^\\s"'>=/]+)(${Ks}*=${Ks}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Bo=/'/g,Lo=/"/g,Fo=/^(?:script|style|textarea|title)$/i,Qs=t=>(e,...s)=>({_$litType$:t,strings:e,values:s}),a=Qs(1),pa=Qs(2),qd=Qs(3),R=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Do=new WeakMap,ge=be.createTreeWalker(be,129);function qo(t,e){if(!Xs(t)||!t.hasOwnProperty("raw"))throw Error("invalid template strings array");return Ro!==void 0?Ro.createHTML(e):e}var Ho=(t,e)=>{let s=t.length-1,n=[],o,r=e===2?"<svg>":e===3?"<math>":"",i=rt;for(let l=0;l<s;l++){let c=t[l],d,h,f=-1,m=0;for(;m<c.length&&(i.lastIndex=m,h=i.exec(c),h!==null);)m=i.lastIndex,i===rt?h[1]==="!--"?i=Po:h[1]!==void 0?i=Io:h[2]!==void 0?(Fo.test(h[2])&&(o=RegExp("</"+h[2],"g")),i=me):h[3]!==void 0&&(i=me):i===me?h[0]===">"?(i=o??rt,f=-1):h[1]===void 0?f=-2:(f=i.lastIndex-h[2].length,d=h[1],i=h[3]===void 0?me:h[3]==='"'?Lo:Bo):i===Lo||i===Bo?i=me:i===Po||i===Io?i=rt:(i=me,o=void 0);let p=i===me&&t[l+1].startsWith("/>")?" ":"";r+=i===rt?c+fa:f>=0?(n.push(d),c.slice(0,f)+Ys+c.slice(f)+te+p):c+te+(f===-2?l:p)}return[qo(t,r+(t[s]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),n]},ct=class t{constructor({strings:e,_$litType$:s},n){let o;this.parts=[];let r=0,i=0,l=e.length-1,c=this.parts,[d,h]=Ho(e,s);if(this.el=t.createElement(d,n),ge.currentNode=this.el.content,s===2||s===3){let f=this.el.content.firstChild;f.replaceWith(...f.childNodes)}for(;(o=ge.nextNode())!==null&&c.length<l;){if(o.nodeType===1){if(o.hasAttributes())for(let f of o.getAttributeNames())if(f.endsWith(Ys)){let m=h[i++],p=o.getAttribute(f).split(te),b=/([.?@])?(.*)/.exec(m);c.push({type:1,index:r,name:b[2],strings:p,ctor:b[1]==="."?jt:b[1]==="?"?Vt:b[1]==="@"?Wt:$e}),o.removeAttribute(f)}else f.startsWith(te)&&(c.push({type:6,index:r}),o.removeAttribute(f));if(Fo.test(o.tagName)){let f=o.textContent.split(te),m=f.length-1;if(m>0){o.textContent=Ht?Ht.emptyScript:"";for(let p=0;p<m;p++)o.append(f[p],it()),ge.nextNode(),c.push({type:2,index:++r});o.append(f[m],it())}}}else if(o.nodeType===8)if(o.data===zs)c.push({type:2,index:r});else{let f=-1;for(;(f=o.data.indexOf(te,f+1))!==-1;)c.push({type:7,index:r}),f+=te.length-1}r++}}static createElement(e,s){let n=be.createElement("template");return n.innerHTML=e,n}};function ye(t,e,s=t,n){if(e===R)return e;let o=n!==void 0?s._$Co?.[n]:s._$Cl,r=at(e)?void 0:e._$litDirective$;return o?.constructor!==r&&(o?._$AO?.(!1),r===void 0?o=void 0:(o=new r(t),o._$AT(t,s,n)),n!==void 0?(s._$Co??=[])[n]=o:s._$Cl=o),o!==void 0&&(e=ye(t,o._$AS(t,e.values),o,n)),e}var Ut=class{constructor(e,s){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:s},parts:n}=this._$AD,o=(e?.creationScope??be).importNode(s,!0);ge.currentNode=o;let r=ge.nextNode(),i=0,l=0,c=n[0];for(;c!==void 0;){if(i===c.index){let d;c.type===2?d=new Ne(r,r.nextSibling,this,e):c.type===1?d=new c.ctor(r,c.name,c.strings,this,e):c.type===6&&(d=new Gt(r,this,e)),this._$AV.push(d),c=n[++l]}i!==c?.index&&(r=ge.nextNode(),i++)}return ge.currentNode=be,o}p(e){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(e,n,s),s+=n.strings.length-2):n._$AI(e[s])),s++}},Ne=class t{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,s,n,o){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=e,this._$AB=s,this._$AM=n,this.options=o,this._$Cv=o?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,s=this._$AM;return s!==void 0&&e?.nodeType===11&&(e=s.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,s=this){e=ye(this,e,s),at(e)?e===u||e==null||e===""?(this._$AH!==u&&this._$AR(),this._$AH=u):e!==this._$AH&&e!==R&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Mo(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==u&&at(this._$AH)?this._$AA.nextSibling.data=e:this.T(be.createTextNode(e)),this._$AH=e}$(e){let{values:s,_$litType$:n}=e,o=typeof n=="number"?this._$AC(e):(n.el===void 0&&(n.el=ct.createElement(qo(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===o)this._$AH.p(s);else{let r=new Ut(o,this),i=r.u(this.options);r.p(s),this.T(i),this._$AH=r}}_$AC(e){let s=Do.get(e.strings);return s===void 0&&Do.set(e.strings,s=new ct(e)),s}k(e){Xs(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,o=0;for(let r of e)o===s.length?s.push(n=new t(this.O(it()),this.O(it()),this,this.options)):n=s[o],n._$AI(r),o++;o<s.length&&(this._$AR(n&&n._$AB.nextSibling,o),s.length=o)}_$AR(e=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);e!==this._$AB;){let n=No(e).nextSibling;No(e).remove(),e=n}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},$e=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,s,n,o,r){this.type=1,this._$AH=u,this._$AN=void 0,this.element=e,this.name=s,this._$AM=o,this.options=r,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=u}_$AI(e,s=this,n,o){let r=this.strings,i=!1;if(r===void 0)e=ye(this,e,s,0),i=!at(e)||e!==this._$AH&&e!==R,i&&(this._$AH=e);else{let l=e,c,d;for(e=r[0],c=0;c<r.length-1;c++)d=ye(this,l[n+c],s,c),d===R&&(d=this._$AH[c]),i||=!at(d)||d!==this._$AH[c],d===u?e=u:e!==u&&(e+=(d??"")+r[c+1]),this._$AH[c]=d}i&&!o&&this.j(e)}j(e){e===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},jt=class extends $e{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===u?void 0:e}},Vt=class extends $e{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==u)}},Wt=class extends $e{constructor(e,s,n,o,r){super(e,s,n,o,r),this.type=5}_$AI(e,s=this){if((e=ye(this,e,s,0)??u)===R)return;let n=this._$AH,o=e===u&&n!==u||e.capture!==n.capture||e.once!==n.once||e.passive!==n.passive,r=e!==u&&(n===u||o);o&&this.element.removeEventListener(this.name,this,n),r&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},Gt=class{constructor(e,s,n){this.element=e,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(e){ye(this,e)}},Uo={M:Ys,P:te,A:zs,C:1,L:Ho,R:Ut,D:Mo,V:ye,I:Ne,H:$e,N:Vt,U:Wt,B:jt,F:Gt},ma=Js.litHtmlPolyfillSupport;ma?.(ct,Ne),(Js.litHtmlVersions??=[]).push("3.3.3");var Zs=(t,e,s)=>{let n=s?.renderBefore??e,o=n._$litPart$;if(o===void 0){let r=s?.renderBefore??null;n._$litPart$=o=new Ne(e.insertBefore(it(),r),r,void 0,s??{})}return o._$AI(t),o};var V={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},se=t=>(...e)=>({_$litDirective$:t,values:e}),Y=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,s,n){this._$Ct=e,this._$AM=s,this._$Ci=n}_$AS(e,s){return this.update(e,s)}update(e,s){return this.render(...s)}};var ga={},en=se(class extends Y{constructor(){super(...arguments),this.ot=ga}render(t,e){return e()}update(t,[e,s]){if(Array.isArray(e)){if(Array.isArray(this.ot)&&this.ot.length===e.length&&e.every((n,o)=>n===this.ot[o]))return R}else if(this.ot===e)return R;return this.ot=Array.isArray(e)?Array.from(e):e,this.render(e,s)}});var{I:ba}=Uo,jo=t=>t;var Kt=t=>t.strings===void 0,Vo=()=>document.createComment(""),Re=(t,e,s)=>{let n=t._$AA.parentNode,o=e===void 0?t._$AB:e._$AA;if(s===void 0){let r=n.insertBefore(Vo(),o),i=n.insertBefore(Vo(),o);s=new ba(r,i,t,t.options)}else{let r=s._$AB.nextSibling,i=s._$AM,l=i!==t;if(l){let c;s._$AQ?.(t),s._$AM=t,s._$AP!==void 0&&(c=t._$AU)!==i._$AU&&s._$AP(c)}if(r!==o||l){let c=s._$AA;for(;c!==r;){let d=jo(c).nextSibling;jo(n).insertBefore(c,o),c=d}}}return s},le=(t,e,s=t)=>(t._$AI(e,s),t),ya={},Jt=(t,e=ya)=>t._$AH=e,Wo=t=>t._$AH,Yt=t=>{t._$AR(),t._$AA.remove()};var W=se(class extends Y{constructor(t){if(super(t),t.type!==V.PROPERTY&&t.type!==V.ATTRIBUTE&&t.type!==V.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Kt(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[e]){if(e===R||e===u)return e;let s=t.element,n=t.name;if(t.type===V.PROPERTY){if(e===s[n])return R}else if(t.type===V.BOOLEAN_ATTRIBUTE){if(!!e===s.hasAttribute(n))return R}else if(t.type===V.ATTRIBUTE&&s.getAttribute(n)===e+"")return R;return Jt(t),e}});var lt=(t,e)=>{let s=t._$AN;if(s===void 0)return!1;for(let n of s)n._$AO?.(e,!1),lt(n,e);return!0},zt=t=>{let e,s;do{if((e=t._$AM)===void 0)break;s=e._$AN,s.delete(t),t=e}while(s?.size===0)},Go=t=>{for(let e;e=t._$AM;t=e){let s=e._$AN;if(s===void 0)e._$AN=s=new Set;else if(s.has(t))break;s.add(t),va(e)}};function $a(t){this._$AN!==void 0?(zt(this),this._$AM=t,Go(this)):this._$AM=t}function wa(t,e=!1,s=0){let n=this._$AH,o=this._$AN;if(o!==void 0&&o.size!==0)if(e)if(Array.isArray(n))for(let r=s;r<n.length;r++)lt(n[r],!1),zt(n[r]);else n!=null&&(lt(n,!1),zt(n));else lt(this,t)}var va=t=>{t.type==V.CHILD&&(t._$AP??=wa,t._$AQ??=$a)},Xt=class extends Y{constructor(){super(...arguments),this._$AN=void 0}_$AT(e,s,n){super._$AT(e,s,n),Go(this),this.isConnected=e._$AU}_$AO(e,s=!0){e!==this.isConnected&&(this.isConnected=e,e?this.reconnected?.():this.disconnected?.()),s&&(lt(this,e),zt(this))}setValue(e){if(Kt(this._$Ct))this._$Ct._$AI(e,this);else{let s=[...this._$Ct._$AH];s[this._$Ci]=e,this._$Ct._$AI(s,this,0)}}disconnected(){}reconnected(){}};var tn=new WeakMap,sn=se(class extends Xt{render(t){return u}update(t,[e]){let s=e!==this.G;return s&&this.rt(void 0),(s||this.lt!==this.ct)&&(this.G=e,this.ht=t.options?.host,this.rt(this.ct=t.element)),u}rt(t){if(this.G!==void 0)if(this.isConnected||(t=void 0),typeof this.G=="function"){let e=this.ht??globalThis,s=tn.get(e);s===void 0&&(s=new WeakMap,tn.set(e,s)),s.get(this.G)!==void 0&&this.G.call(this.ht,void 0),s.set(this.G,t),t!==void 0&&this.G.call(this.ht,t)}else this.G.value=t}get lt(){return typeof this.G=="function"?tn.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}});var Ko=(t,e,s)=>{let n=new Map;for(let o=e;o<=s;o++)n.set(t[o],o);return n},v=se(class extends Y{constructor(t){if(super(t),t.type!==V.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,s){let n;s===void 0?s=e:e!==void 0&&(n=e);let o=[],r=[],i=0;for(let l of t)o[i]=n?n(l,i):i,r[i]=s(l,i),i++;return{values:r,keys:o}}render(t,e,s){return this.dt(t,e,s).values}update(t,[e,s,n]){let o=Wo(t),{values:r,keys:i}=this.dt(e,s,n);if(!Array.isArray(o))return this.ut=i,r;let l=this.ut??=[],c=[],d,h,f=0,m=o.length-1,p=0,b=r.length-1;for(;f<=m&&p<=b;)if(o[f]===null)f++;else if(o[m]===null)m--;else if(l[f]===i[p])c[p]=le(o[f],r[p]),f++,p++;else if(l[m]===i[b])c[b]=le(o[m],r[b]),m--,b--;else if(l[f]===i[b])c[b]=le(o[f],r[b]),Re(t,c[b+1],o[f]),f++,b--;else if(l[m]===i[p])c[p]=le(o[m],r[p]),Re(t,o[f],o[m]),m--,p++;else if(d===void 0&&(d=Ko(i,p,b),h=Ko(l,f,m)),d.has(l[f]))if(d.has(l[m])){let k=h.get(i[p]),w=k!==void 0?o[k]:null;if(w===null){let T=Re(t,o[f]);le(T,r[p]),c[p]=T}else c[p]=le(w,r[p]),Re(t,o[f],w),o[k]=null;p++}else Yt(o[m]),m--;else Yt(o[f]),f++;for(;p<=b;){let k=Re(t,c[b+1]);le(k,r[p]),c[p++]=k}for(;f<=m;){let k=o[f++];k!==null&&Yt(k)}return this.ut=i,Jt(t,c),R}});var nn=!1,Jo;function Yo(t){t!==nn&&(nn=t,zo())}function zo(){Jo?.then(t=>t?.release()),Jo=nn&&!document.hidden?navigator.wakeLock?.request("screen").catch(()=>null):void 0}document.addEventListener("visibilitychange",zo);var _a=200,ka=5e3,Qt=class{constructor(e,s){this.role=e,this.screen=s,this.dialog=null,this.covered=null,this.back=new kt(()=>this.closeDialog()),this.lastNotice=null,this.drawing=!1,this.link=new qt({role:e,code:document.documentElement.dataset.code},()=>this.draw()),setInterval(()=>(this.views.class?.clock_rate||this.lastNotice)&&this.draw(),_a),this.draw()}get views(){return this.link.views}get notice(){let e=this.lastNotice;return e&&e.kind!=="pending"&&performance.now()-e.at>ka&&(this.lastNotice=null),this.lastNotice}get problem(){return this.notice?.kind==="refused"?this.notice.text:""}say(e,s){this.lastNotice=e?{text:e,kind:s,at:performance.now()}:null,this.draw()}async send(e,{pending:s="",done:n=""}={}){this.say(s,"pending");let o=await this.link.send(e);return this.say(o.ok?n:o.message??"",o.ok?"done":"refused"),o}show(e){this.dialog=e,this.covered=null,e&&(this.lastNotice=null),this.draw()}showOver(e){let s=this.dialog;this.show(e),this.covered=s}closeDialog(){this.show(this.covered)}draw(){this.drawing||(this.drawing=!0,requestAnimationFrame(()=>{this.drawing=!1;let e=this.link.online&&!["closed","ended"].includes(this.views.class.phase);Yo(e&&this.role!=="phone");let[s,n]=[this.page(),document.getElementById("app")];Jn(()=>Zs(s,n),!!this.dialog),this.back.follow(this.dialog?1+ +!!this.covered:0)}))}page(){if(this.link.refusal)return on("Pit cannot connect",this.link.refusal);if(!this.views.class)return on("Connecting\u2026","This should take only a moment.");if(this.views.class.phase==="closed"&&this.role!=="phone"){let[e,s]=this.role==="console"?["/console#past","See all classes"]:["/","Type the code on the projector"];return on("This class is not running",a`<a href=${e}>${s}</a>`)}return a`${this.screen(this)}${this.dialog?.(this)}`}};function on(t,e){return a`<main class="sheet" tabindex="-1"><h1>${t}</h1><p>${e}</p></main>`}var xa=new Intl.NumberFormat("en");function E(t){return`${t<0?"\u2212":""}${xa.format(Math.abs(t))}`}function Pe(t){let e=t%100?2:0,s=(Math.abs(t)/100).toLocaleString("en",{minimumFractionDigits:e});return`${t<0?"\u2212":""}$${s}`}function Xo(t){return`${t>0?"+":""}${Pe(t)}`}function rn(t){let e=Math.max(0,Math.ceil(t/1e3));return`${Math.floor(e/60)}:${String(e%60).padStart(2,"0")}`}function Qo(t){return`${t}${{one:"st",two:"nd",few:"rd"}[new Intl.PluralRules("en",{type:"ordinal"}).select(t)]??"th"}`}function y(t,e){return`${E(t)} ${e}${t===1?"":"s"}`}function Zt(t){return t.replace(/(.{4})(?=.)/g,"$1 ")}function es(t){return t?` (${t==="program"?t:"bot"})`:""}function Zo(t){let e={weekday:"short",day:"numeric",month:"short"};return new Date(t*1e3).toLocaleString(void 0,{...e,hour:"numeric",minute:"2-digit",timeZoneName:"short"})}function G(t){return Object.values(t.people.students).filter(e=>e.status==="in")}function an(t){return G(t).filter(e=>!e.away&&!e.bot)}function B(t){let{rules:e,split:s}=t.class.after_bell??t.class;return{rules:e,split:s}}function L(t){return t.class.phase==="countdown"||t.class.phase==="playing"}function P(t){return t.class.settings.dealing!=="instructor"&&t.class.phase!=="ended"}function ut(t){return t.class.settings.dealing==="alone"&&P(t)&&!t.hosted_tables.past_deadline}function q(t){return t.hosted_tables.tables.filter(e=>e.phase!=="lobby")}function Aa({hands_each:t,closes_at:e}){return[...t?[`${y(t,"hand")} each`]:[],...e?[`until ${Zo(e)}`]:[]]}function er(t){return t.hosted_tables.past_deadline?["the deadline has passed"]:Aa(t.class.settings)}var tr="profit a hand, counting three extra hands at $0";function sr(t){return Object.values(t.people.students).filter(s=>s.rank).sort((s,n)=>Number(s.rank)-Number(n.rank))}function we(t){return Object.values(t.floor).filter(e=>e.hand===t.class.hand?.number)}function nr(t){let e=t.views.class.phase==="playing"?we(t.views).map(s=>s.bell_ms):[];return Math.max(0,...e)-t.link.now()}function dt(t){return t.final?"The final":t.practice?`Practice hand ${t.number}`:`Hand ${t.number}`}var ts=(t,e)=>e?"/console":`/console?class=${t}`;function or(t){let e=`/join/${t.code}/qr.svg?for=${encodeURIComponent(t.address)}`;return a`<img class="qr" src=${e} alt="QR code for ${t.url}">`}var Ta="a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary";customElements.define("pit-dialog",class extends HTMLElement{content=void 0;connectedCallback(){this.addEventListener("keydown",t=>t.key==="Tab"&&this.wrapFocus(t))}set showing(t){t!==this.content&&(this.content=t,this.scrollTop=0,queueMicrotask(()=>(this.querySelector("[data-focus]")??this).focus()))}wrapFocus(t){let e=Array.from(this.querySelectorAll(Ta));t.shiftKey&&e.reverse(),(t.target===e[e.length-1]||t.target===this)&&(t.preventDefault(),e[0].focus())}});function A(t,e,s){let n=()=>t.show(null);return a`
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
    </div>`}function $(t,e,s){let{code:n}=t.views.class,o="",r=()=>{t.views.class.code!==n&&(o||="Another class has been opened since you were asked.");let l=o||(typeof e=="function"?e():e);return typeof l=="string"&&(o=l),l},i=l=>()=>{if(typeof r()=="string")return t.draw();t.show(null),l()};t.show(()=>{let l=r();return typeof l=="string"?A(t,"Nothing was done",a`<p role="alert">${l}</p>`):A(t,l.question,a`
        <p>${l.detail}</p>
        <div class="row">
          <button class="primary" ?data-focus=${!l.careful} @click=${i(s)}>${l.yes}</button>
          ${l.instead?a`<button @click=${i(l.instead.run)}>${l.instead.label}</button>`:u}
          <button ?data-focus=${l.careful} @click=${()=>t.show(null)}>Cancel</button>
        </div>`)})}function ne(t){return a`<p class="problem" role="alert">${t.problem||u}</p>`}function D(t){return e=>{e.preventDefault();let s={};new FormData(e.target).forEach((n,o)=>{s[o]=String(n)}),t(s)}}var K={pending:"Saving\u2026",done:"Saved."},ht="data-unsaved",Sa="Not saved yet. Press Enter to save it.",ss=new WeakMap;function C(t,e,s){return sn(n=>{if(!n)return;let o=n,r=()=>{o.removeAttribute(ht),t.draw()};o.oninput=()=>{o.setAttribute(ht,""),t.say(Sa,"pending")},o.onblur=()=>{ss.has(o)||!o.hasAttribute(ht)||(t.say("","done"),r())},o.onchange=async()=>{if(!o.checkValidity())return t.say(`That was not saved. ${o.validationMessage}`,"refused"),r();let[i,l]=[Ea(o),o.value];o.setAttribute(ht,""),ss.set(o,i),await s(i),ss.get(o)===i&&(ss.delete(o),o.value===l&&r())},queueMicrotask(()=>Oa(o)||Ca(o,e))})}var rr=t=>t.type==="checkbox"||t.type==="radio";function Ea(t){return rr(t)?t.checked:t.type!=="number"?t.value:t.value?Number(t.value):null}function Ca(t,e){let s=String(e??"");rr(t)?t.checked=!!e:(t.value!==s||t.validity.badInput)&&(t.value=s)}function Oa(t){return(t.type==="radio"?Array.from(document.getElementsByName(t.name)):[t]).some(s=>s.hasAttribute(ht))}function x(t){return t.target}var Na={downloading:"Downloading Cloudflare's program\u2026",starting:"Getting a public address\u2026",up:"The public address is on",down:"Reconnecting the public address\u2026",failed:"There is no public address"},ir={quick:"It is free, suits up to about 100 phones, and changes whenever Pit starts.",named:"It comes from your Cloudflare account, and stays the same.",command:"It comes from the command that Pit was started with."},ft=t=>t.views.console.network.tunnel;function cn(t){return a`<button class="primary" @click=${()=>t.show(lr)}>Get a public address</button>`}function ar(t){let e=t.views.console.network.tunnel;if(!e||e.state==="off")return null;let{state:s,kind:n}=e,o={downloading:a`<progress aria-label="Download" value=${e.progress}></progress>`,starting:a`<p class="muted">The QR code changes once Pit has checked that the address works.</p>`,up:a`<p class="muted">${ir[n]}</p>`,down:a`<p class="muted">If it comes back changed, the projector tells students what to do.</p>`,failed:u},r=a`<button class="quiet" @click=${()=>t.show(ln)}>${n==="named"?"Change the token":"Use a lasting address"}</button>`;return a`
    <section class="card stack tunnel" aria-label="Public address">
      <h2 role="status">${Na[s]}</h2>
      ${o[s]}
      ${n==="command"?u:Ra(t)}
      <div class="row wrapping">
        <button @click=${()=>Pa(t)}>Turn off</button>
        ${n==="command"?u:r}
      </div>
    </section>`}function cr(t){let e=t.views.console.network.tunnel;if(!e?.problem)return null;let s=e.problem.code==="bad_token"?ln:lr;return a`
    <div class="spread wrapping">
      <span>${e.problem.message}</span>
      ${e.state==="failed"?a`<button class="primary" @click=${()=>t.show(s)}>Try again</button>`:u}
    </div>`}function Ra(t){let e=s=>t.send({type:"remember_tunnel",at_start:s},K);return a`
    <label class="check">
      <input type="checkbox" ${C(t,ft(t).at_start,e)}> Get one whenever Pit starts
    </label>`}function Pa(t){let e=()=>t.send({type:"stop_tunnel"}),{state:s,connections:n}=ft(t);if(!n&&s!=="up"&&s!=="down")return e();let r=`This cuts off ${n?y(n,"device"):"any phones that use it"}. Their seats are kept, but they can come back only if they can reach this computer.`;$(t,{question:"Turn the public address off?",detail:r,yes:"Turn off"},e)}function lr(t){let{kind:e}=ft(t),s=a`
    <button type="button" class="quiet" @click=${()=>t.show(ln)}>
      ${e==="named"?"Change the token":"I have more than 100 students"}
    </button>`;return A(t,"Get a public address",a`
      <p>Phones then reach Pit over the internet, from any Wi-Fi or mobile data. ${ir[e]}</p>
      ${ur(t,u,e==="command"?u:s)}`)}function ln(t){let{kind:e,own_url:s}=ft(t),n=a`
    <label class="field">
      The command or token
      <input name="token" type="password" required autocomplete="off" data-focus>
      <span class="muted">It is kept on this computer, and never shown again.</span>
    </label>`,r=a`<button type="button" class="quiet" @click=${async()=>(await t.send({type:"stop_tunnel",forget_token:!0})).ok&&t.show(null)}>Forget the token and turn off</button>`;return A(t,"A lasting address",a`
      <p>It stays the same all term, and has room for a hall. It needs a Cloudflare account with a domain name, which your IT staff may have.</p>
      <ol class="points">
        <li>In that account, create a tunnel.</li>
        <li>Copy the command that Cloudflare shows, and paste it below.</li>
        <li>Give the tunnel a public hostname, with <b>${s}</b> as its service.</li>
      </ol>
      ${ur(t,n,e==="named"?r:u)}`)}function ur(t,e,s){let{kind:n,installed:o,at_start:r}=ft(t),[i,l]=n==="command"?["The tunnel's provider",!1]:["Cloudflare",!o],c=D(async({token:h="",remember:f})=>{(await t.send({type:"start_tunnel",token:h,download:l})).ok&&(t.show(null),n!=="command"&&t.send({type:"remember_tunnel",at_start:!!f}))}),d=a`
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
      ${n==="command"?u:d} ${ne(t)}
      <div class="row wrapping">
        <button class="primary">${l?"Agree, download and start":"Agree and start"}</button>
        ${s}
      </div>
    </form>`}function dr(t){let{console:e,people:s,class:n}=t.views,o=we(t.views).filter(c=>c.state==="stopped"),r=c=>s.students[c]?.name,i=a`
    <div class="spread wrapping">
      <span>This class has lain idle for ${y(e.idle_hours??0,"hour")}. Resume it, or start anew?</span>
      <span class="row">
        <button class="primary" @click=${()=>t.send({type:"new_class",course:e.course})}>Start a new class</button>
        <button @click=${()=>t.send({type:"open_class",code:n.code})}>Resume this one</button>
      </span>
    </div>`,l=[t.link.online?null:"The connection to Pit is lost. If its window was closed, start it again: nothing is lost.",e.problem,cr(t),e.idle_hours===null?null:i,...o.map(({number:c})=>`A fault in Pit stopped table ${c}. No money moves there, and the other tables play on. The window that Pit runs in has the details.`),...e.flagged_pairs.map(({students:c,trades:d})=>`${c.map(r).join(" and ")} have traded with each other at absurd prices ${d} times.`)].filter(Boolean);return l.length?a`<div class="stack" role="alert">${l.map(c=>a`<div class="problem">${c}</div>`)}</div>`:u}function ns(t){return`${E(t)} ${t===1?"class":"classes"}`}var hr=t=>a`
  <label class="field">Its name <input name="title" value=${t} maxlength="60" required data-focus placeholder="Such as FIN 301, Spring"></label>`;function Ie(t,e,s=()=>{}){let n=()=>!t.views.console.course&&!t.views.class.rehearsal,o=D(async({title:i,add:l})=>{let{code:c}=t.views.class,d=await t.send({type:"new_course",title:i});if(!d.ok)return;let h=String(d.code);t.show(null),l&&await t.send({type:"add_to_course",course:h,code:c}),location.assign("#course"),s(h)}),r=()=>a`
    <form class="stack" @submit=${o}>
      <p>A course gives its classes one roster, one grade and a season. Students keep their names and their results.</p>
      ${hr("")}
      ${n()?a`<label class="check"><input type="checkbox" name="add" checked> Put this class into it</label>`:u}
      ${ne(t)}
      <button class="primary">Make the course</button>
    </form>`;return a`<button @click=${()=>t.show(()=>A(t,"A new course",r()))}>${e}</button>`}function fr(t,{code:e,title:s}){let n=D(async r=>{(await t.send({type:"rename_course",course:e,...r})).ok&&t.show(null)}),o=()=>a`<form class="stack" @submit=${n}>${hr(s)} ${ne(t)} <button class="primary">Save</button></form>`;return a`<button class="quiet" @click=${()=>t.show(()=>A(t,"Rename the course",o()))}>Rename</button>`}function pr(t,{code:e}){let s=()=>{let{courses:o,open_classes:r}=t.views.console,i=o.find(d=>d.code===e);if(!i)return"It has been erased already.";let{length:l}=i.classes,c=i.classes.some(d=>r.includes(d))?" One is open now.":"";return{question:`Erase ${i.title}?`,detail:`Its roster, its grades and its ${ns(l)} are erased for good, with every student's results.${c} Download anything that you need first.`,yes:"Erase for good",careful:!0}},n=()=>t.send({type:"delete_course",course:e},{done:"The course is erased."});return a`
    <section class="card spread wrapping" aria-label="Erase">
      <p class="muted">When the term is over, you can erase all that Pit holds about these students.</p>
      <button @click=${()=>$(t,s,n)}>Erase the course…</button>
    </section>`}function oe(t,...e){let s=async()=>{for(let i of e)if(!(await t.send(i)).ok)return;location.assign("#class")};if(!(an(t.views).length||ut(t.views))||t.views.class.phase==="ended")return s();let o=e.length===1&&e[0].type!=="leave_rehearsal";return $(t,()=>({question:"Put this class away?",detail:`${dn(t.views)} It is kept, and you can reopen it.`,yes:"Put it away",instead:o?{label:"Keep it running too",run:()=>un(t,e[0])}:void 0}),s)}async function un(t,e){let s=await t.send({...e,alongside:!0});s.ok&&location.assign(ts(s.code??String(e.code),!1))}function dn(t){let{length:e}=an(t),s=`${y(e,"student")} ${e===1?"is":"are"}`;return ut(t)?"Students may still come to play this one on their own, and its link would stop working.":!L(t)&&!q(t).length?e?`${s} connected to this one.`:"":e?`${s} playing a hand in this one right now.`:"A hand of this one is being played."}var mr=30,hn=10,Ia=[1,3,hn];function os(t){let e=(s=1)=>oe(t,{type:"new_class",bots:mr},{type:"configure",speed:s});return a`
    <button @click=${()=>e()}>Rehearse with ${mr} bots</button>
    <button @click=${()=>e(hn)}>Rehearse ${hn} times as fast</button>`}function gr(t){let{rehearsal:e,settings:s,phase:n}=t.views.class;if(!e||n==="ended")return u;let{classes:o,real_class:r}=t.views.console,i=o.find(({code:c})=>c===r),l=c=>a`
    <button aria-pressed=${s.speed===c} @click=${()=>t.send({type:"configure",speed:c})}>
      ${c===1?"Real time":`${c}\xD7 speed`}
    </button>`;return a`
    <section class="card spread wrapping rehearsal" aria-label="Rehearsal">
      <p><b>This is a rehearsal.</b> It never counts for grades.${i?` ${i.title||"Your real class"} waits as you left it.`:""}</p>
      <div class="row" role="group" aria-label="Clock">${Ia.map(l)}</div>
      <button @click=${()=>oe(t,{type:"leave_rehearsal"})}>Start the real class</button>
    </section>`}function br(t,e){let s=URL.createObjectURL(t);Object.assign(document.createElement("a"),{href:s,download:t.name}).click(),setTimeout(()=>URL.revokeObjectURL(s),e)}var fn=()=>new URLSearchParams(location.search).get("class");function yr(t,e){(fn()||e)&&fn()!==t&&history.replaceState(history.state,"",`?class=${t}${location.hash}`)}function rs(t){let e=fn();return e?`${t}${t.includes("?")?"&":"?"}class=${encodeURIComponent(e)}`:t}var Be=window.name.startsWith("pit-projector"),ue=Be?window.name:`pit-projector${document.documentElement.dataset.code}`,pn=Be||!matchMedia("(pointer: coarse) and (max-width: 40rem)").matches;var $r="Pit did not answer. Check that it is running, then try again.",Ba="Pit could not make this file. The window that it runs in says why. Nothing is lost.",wr="You are signed out. Double-click Start Pit again, or run pit link.";async function H(t,e){let s=await fetch(rs(t),e).catch(()=>null),n=await s?.json().catch(()=>null);if(s?.ok&&n)return n;throw new Error(n?.message??(s?.status===403?wr:$r))}async function vr(t){let e=await fetch(t).catch(()=>null),s=await e?.blob().catch(()=>null);if(!e||!s)throw new Error($r);if(!e.ok)throw new Error(e.status===403?wr:Ba);let[,n]=e.headers.get("Content-Disposition")?.split("filename=")??[];return new File([s],n,{type:s.type})}var is=(t,e,s)=>H(t,{method:"POST",headers:{"Content-Type":e},body:s});var La=6e5,mt=new Set,pt=!1;function _r(t,e,s){let n=()=>{pt=!pt,t.draw()};return a`
    ${Object.entries(s).map(([o,[r,i]])=>gt(t,`${e}/export.${o}${pt?"?anonymous":""}`,r,i))}
    <label class="check"><input type="checkbox" .checked=${pt} @change=${n}> Leave out typed names and IDs</label>
    ${pt?a`<p class="muted">The words of written answers are left out too, since they may name someone.</p>`:u}`}function gt(t,e,s,n,o=r=>r()){let r=i=>{i.preventDefault(),o(()=>mt.has(e)||Da(t,e))};return a`
    <a class="button download ${mt.has(e)?"making":""}" href=${e} download @click=${r}>
      ${s} <small class="muted" aria-live="polite">${mt.has(e)?"Making the file\u2026":n}</small>
    </a>`}async function Da(t,e){mt.add(e),t.draw();try{let s=await vr(e);br(s,La),t.say(`${s.name} is in your browser's downloads.`,"done")}catch(s){t.say(s.message,"refused")}mt.delete(e)}var Ma={html:["Report","Opens in a browser, and prints to PDF"],xlsx:["Excel workbook","Standings, hands, trades and quotes"],csv:["Trades as CSV","A row for each trade"],json:["Hands as JSON","Every hand in full"]},bt=!1;function kr(t){let{code:e,finished_hands:s}=t.views.class,n=t.views.people.ranked_by==="average",o=sr(t.views).map(({rank:i,name:l,bot:c,bank_cents:d,hands:h,average_cents:f})=>a`
      <tr>
        <td>${i}</td>
        <th scope="row">
          <bdi>${l}</bdi>${es(c)}
          ${n?a`<br><small class="muted">${y(h,"hand")} · bank ${Pe(d)}</small>`:u}
        </th>
        <td class="figure">${n?Xo(f):Pe(d)}</td>
      </tr>`),r=a`
    ${n?a`<p class="muted">Students have played different numbers of hands, so they are ranked by ${tr}.</p>`:u}
    <table class="listing">
      <tr><th scope="col" class="rank">Rank</th><th scope="col">Name</th><th scope="col" class="figure">${n?"Average":"Bank"}</th></tr>
      ${o}
    </table>`;return a`
    <div class="columns">
      <section class="card stack">
        <div class="spread"><h2>Standings</h2>${s.length?a`<a class="button" href="/replay/${e}">Replay a hand</a>`:u}</div>
        ${Fa(t)}
        ${o.length?r:a`<p class="muted">They appear after the first hand for money.</p>`}
      </section>
      <section class="card stack">
        <h2>Download</h2>
        ${mn(t,e)}
        <p class="muted">The gradebook, and files for Canvas and Moodle, are under <a href="#roster">Roster</a>.</p>
      </section>
    </div>`}function Fa(t){let e=()=>t.views.class.finished_hands.slice(-1)[0],s=e();if(!s||L(t.views)||P(t.views))return u;let n=()=>e()!==s||L(t.views)?`Hand ${s} can no longer be struck: the class has moved on.`:{question:`Strike hand ${s}?`,detail:"At every table, each bank goes back to what it was before this hand. The hand is left out of the grades, the debrief, replays and downloads. This cannot be undone.",yes:"Strike the hand",careful:!0},o=()=>t.send({type:"strike_hand",number:s},{done:`Hand ${s} no longer counts.`});return a`
    <div class="spread wrapping">
      <p class="muted">If the last hand was spoilt, by collusion for example, you can take it back.</p>
      <button @click=${()=>$(t,n,o)}>Strike hand ${s}…</button>
    </div>`}function mn(t,e){let s=()=>{bt=!bt,t.draw()};return a`
    ${Object.entries(Ma).map(([n,[o,r]])=>gt(t,`/console/classes/${e}/export.${n}${bt?"?anonymous":""}`,o,r))}
    <label class="check"><input type="checkbox" .checked=${bt} @change=${s}> Leave out typed names and IDs</label>
    ${bt?a`<p class="muted">The words of written answers are left out too, since they may name someone.</p>`:u}`}function xr(t){let{classes:e,open_classes:s}=t.views.console,n=t.views.class.code,o=[...new Set([...s,n])],r=i=>a`
    <a class="button" href=${gn(t,i)} aria-current=${i===n?"page":"false"}>
      ${e.find(l=>l.code===i)?.title||"Class"} · ${i}
    </a>`;return o.length>1?a`<nav class="row open-classes" aria-label="Open classes">${o.map(r)}</nav>`:u}var gn=(t,e)=>ts(e,e===t.views.console.open_classes[0]);function Ar(t){let{course:e,courses:s,is_owner:n}=t.views.console,o=a`<button @click=${()=>oe(t,{type:"new_class"})}>Start one outside the course</button>`;return a`
    <section class="stack">
      <div class="spread wrapping">
        <h2>All classes</h2>
        <div class="row">
          <button @click=${()=>oe(t,{type:"new_class",course:e})}>Start a new class</button>
          ${e&&n?o:u}
          <button @click=${()=>un(t,{type:"new_class",course:e})}>Run a second class</button>
          ${os(t)} ${s.length?u:Ie(t,"Make a course")}
        </div>
      </div>
      ${v(t.views.console.classes,({code:r})=>r,r=>qa(t,r))}
    </section>`}function qa(t,{code:e,title:s,opened_at:n,rehearsal:o,ended:r,students:i,hands:l}){let c=s||`Class ${e}`,{open_classes:d,courses:h,is_owner:f}=t.views.console,m=h.find(Ae=>Ae.classes.includes(e)),[p,b]=[e===t.views.class.code,d.includes(e)],k=new Date(n*1e3).toLocaleString(void 0,{dateStyle:"medium",timeStyle:"short"}),w=[b&&"open now",o&&"rehearsal",r&&"ended"].filter(Boolean),T=()=>{if(!t.views.console.classes.some(Oi=>Oi.code===e))return"It has been deleted already.";let Ae=p?dn(t.views):b&&!r?"It is open alongside this one.":"";return{question:`Delete ${c}${Ae?", which is in use":""}?`,detail:`${Ae} Its students, hands and results are erased for good. Download anything that you need first.`,yes:"Delete for good",careful:!0}},J={question:`Put ${c} away?`,detail:"Any hand is paused, and phones can no longer get in. It is kept, and you can reopen it.",yes:"Put it away"},U=()=>$(t,J,async()=>{(await t.send({type:"put_away",code:e})).ok&&p&&location.assign("/console#past")}),We=()=>a`${mn(t,e)}<p role="status">${t.notice?.text}</p>`,Ci=a`
    <a class="button" href="/debrief/${e}" target=${p?ue:`pit-projector${e}`}>Debrief</a>
    ${p||b?u:a`<a class="button" href="${gn(t,e)}#roster">Grades</a>`}
    <button @click=${()=>t.show(()=>A(t,`Download ${c}`,We()))}>Download</button>`;return a`
    <section class="card spread wrapping" aria-label=${c}>
      <div>
        <h3>${c} ${w.map(Ae=>a`<span class="tag">${Ae}</span> `)}</h3>
        <p class="muted">${m?a`<bdi>${m.title}</bdi> · `:u}${k} · ${e} · ${y(i,"player")} · ${y(l,"hand")}</p>
      </div>
      <div class="row">
        ${b?u:a`<button @click=${()=>oe(t,{type:"open_class",code:e})}>Reopen</button>`}
        ${b&&!p?a`<a class="button" href=${gn(t,e)}>Go to it</a>`:u}
        ${b&&d.length>1?a`<button @click=${U}>Put away</button>`:u}
        ${l?Ci:u}
        ${f?a`<button @click=${()=>$(t,T,()=>t.send({type:"delete_class",code:e}))}>Delete</button>`:u}
      </div>
    </section>`}function Le(t,e,s=""){return a`<button class=${s} @click=${r=>x(r).nextElementSibling.click()}>${t}</button><input type="file" hidden @change=${r=>{let i=x(r);i.files?.length&&e(i.files[0]),i.value=""}}>`}function De(t,e,s,n={}){let o=new URLSearchParams({...n,file:e.name});return is(`${t}?${o}`,"application/octet-stream",e.slice(0,s+1))}function as(t,e){let s=e.message.split(`
`),n=a`${s.map(o=>a`<p class="problem">${o}</p>`)}<p>Nothing has changed.</p>`;t.show(()=>A(t,"That file cannot be used",n))}var cs="/console/roster",Ha=4e3,Tr=(t="",e=cs)=>({code:t,url:e,course:e===cs?"":t,report:null,showsNames:!1,search:"",upload:null,reading:null,uploadProblem:"",problem:""}),g=Tr(),bn=0,yn=0;addEventListener("hashchange",()=>Sr());function Sr(...t){Object.assign(g,Tr(...t)),bn+=1,clearTimeout(yn)}function ls(t,e,s){g.code!==e&&(Sr(e,s),Me(t))}async function Me(t){let e=++bn;clearTimeout(yn);let s=new URLSearchParams(g.showsNames?"names":"");g.report?.revision&&!!g.report.names===g.showsNames&&s.set("has",g.report.revision);let n=await H(`${g.url}?${s}`).catch(o=>o);e===bn&&(g.problem=n instanceof Error?n.message:"",n.code===g.code&&(g.report=n),Er(t),t.draw())}function Er(t){yn=setTimeout(()=>(document.hidden||t.views.class.clock_rate?Er:Me)(t),Ha)}function us(t,e){Object.assign(g,{showsNames:e,search:""}),!e&&g.report&&(g.report.names=null),t.draw(),Me(t)}async function O(t,e,s){let{ok:n}=await t.send(e,{done:s});return g.code&&await Me(t),n}async function Fe(t,e,s){let n={file:e};Object.assign(g,{upload:s?g.upload:null,uploadProblem:"",reading:n}),t.draw();let o=g.report?.max_upload_bytes??e.size,r=await De(`${g.url}/upload`,e,o,s).catch(l=>l);if(g.reading!==n)return;let i=r instanceof Error;Object.assign(g,{reading:null,uploadProblem:i?r.message:"",upload:i?null:{...r,file:e}}),t.draw()}function F({id:t,email:e,login:s}){return[t,e||s].filter(Boolean).join(" \xB7 ")}var Ua={canvas:["Canvas",""],moodle:["Moodle",""],blackboard:["Blackboard","Afterwards, edit the new column: make it a score, and give it its points."],brightspace:["Brightspace","Tick \u201CCreate new grade item\u201D as you import it."]},ds=!1;function hs(t,e){let s=async i=>{(e.rule.zero_for_absent||g.course)&&await Me(t);let l=g.report?.warning;if(!l)return i();$(t,{question:"Some players are not resolved",detail:l,yes:"Download anyway",careful:!0},i)},[n,o]=g.course?[g.url,ds?"?each_class":""]:[`/console/classes/${e.code}`,""],r=Object.entries(Ua).map(([i,[l,c]])=>{let{written:d,unwritten:h,match_by:f}=e.gradebooks[i],m=`File for ${l}`,p=f?`Map them by \u201C${f}\u201D.`:c,b=`${y(d,"student")}${d&&p?`. ${p}`:""}`;return a`
      ${d?gt(t,`${n}/export.${i}${o}`,m,b,s):a`<button class="button download" disabled>${m} <small class="muted">${b}</small></button>`}
      ${h?Wa(t,e,i,`${h} not in the ${l} file`):u}`});return a`<section class="card stack rule" aria-label="Gradebook">
    <h2>Gradebook</h2>
    ${g.course?ja(t):u}
    <p class="muted">${Va(e)}</p>
    ${e.warning?a`<p class="problem">${e.warning}</p>`:u}
    ${r}
  </section>`}function ja(t){let e=(s,n)=>a`<label class="check"><input type="radio" name="columns" .checked=${ds===s} @change=${()=>{ds=s,t.draw()}}> ${n}</label>`;return a`<fieldset aria-label="Columns">${e(!1,"One column for the term")} ${e(!0,"A column for each class")}</fieldset>`}function Va({rule:t}){return g.course&&ds?"Each column has its class's date and code, so a later file replaces only that class's scores. Nothing is dropped.":t.item_typed?`Importing replaces the scores in any column called \u201C${t.item}\u201D.`:g.course?"After another class, a file makes a new column. To keep one column up to date, type a name for it.":"The column has this class's date and code, so it replaces no other class's scores."}function Wa(t,{names:e},s,n){let o=e?.unwritten[s].map(({player:r,who:i,score:l,reason:c})=>a`<li><b>${[r,i].filter(Boolean).join(", ")}</b>${l===null?u:` (score ${l})`} <span class="muted">${c}</span></li>`);return a`
    <details class="missing">
      <summary>${n}</summary>
      ${o?a`<ul class="plain-list stack scrolling" tabindex="0">${o}</ul>`:a`<button class="quiet" @click=${()=>us(t,!0)}>Show who they are</button>`}
    </details>`}var $n=6,Ga=2,Ka=[["name","Name"],["id","Student ID"],["email","E-mail"],["login","Login"],["section","Section"]],Ja=["first","last","section"];function Cr(t,e){let{file:s,problem:n,notes:o,students:r}=e,i=()=>{Object.assign(g,{upload:null,reading:null}),t.draw()},l=D(async({others:c,section:d=""})=>{let{course:h}=g;if(!await O(t,{...h?{type:"use_course_roster",course:h,keep_others:c==="keep",section:d}:{type:"use_roster"},upload:e.upload},"The roster is in use."))return;i();let{phase:m,settings:p}=t.views.class;!h&&m!=="ended"&&!p.ask_identity&&t.send({type:"configure",ask_identity:!0},{done:"The roster is in use, and phones ask for an ID."})});return a`
    <section class="understood stack" aria-label="What Pit understood" aria-busy=${!!g.reading}>
      <h3>${n?"No students yet":y(r.length,"student")} in ${s.name}</h3>
      <div class="inline-form">${za(t,e)} ${Xa(t,e)}</div>
      ${Qa(t,e)}
      <p class="problem" role="alert">${n??u}</p>
      ${o.length?a`<ul class="notes" aria-label="Notes">${o.map(c=>a`<li>${c}</li>`)}</ul>`:u}
      ${r.length?Za(r):u}
      <form class="stack" @submit=${l}>
        ${g.course&&r.length?Ya(e):u}
        <div class="row">
          <button class="primary" ?disabled=${!!(n||g.reading)}>Use this roster</button>
          <button type="button" @click=${i}>Cancel</button>
        </div>
      </form>
    </section>`}function Ya({adds:t=0,drops:e=0,students:s}){let n=a`
    <fieldset>
      <legend>${y(e,"student")} on the course's roster ${e===1?"is":"are"} not in this file.</legend>
      <label class="check"><input type="radio" name="others" value="drop" required> They have dropped the course</label>
      <label class="check"><input type="radio" name="others" value="keep"> Keep them: this file is only part of it</label>
    </fieldset>`,o=a`
    <label class="field">If they are one section of several, its name <input name="section" maxlength="60"></label>`;return a`
    <p>It adds ${y(t,"student")} to the course.</p>
    ${e?n:u} ${s.some(r=>r.section)?u:o}`}var wn=(t,e)=>v(t,([s])=>s,([s,n])=>a`<option value=${s} .selected=${W(s===`${e}`)}>${n}</option>`);function za(t,e){return e.sheets.length<2?u:a`
    <label class="field">
      Sheet <select @change=${n=>{e.sheet=Number(x(n).value),Fe(t,e.file,{sheet:`${e.sheet}`})}}>${wn(Object.entries(e.sheets),e.sheet)}</select>
    </label>`}function Xa(t,e){let s=o=>{e.header_line=Number(x(o).value),Fe(t,e.file,{sheet:`${e.sheet}`,header_line:`${e.header_line}`})},n=Object.entries(e.top_lines).map(([o,r])=>[o,`Line ${o}: ${r}`]);return a`
    <label class="field">
      Headings <select @change=${s}>${wn([["0","It has none"],...n],e.header_line)}</select>
    </label>`}function Qa(t,e){let s=(o,r)=>{for(let i of e.columns)i.role===r&&!Ja.includes(r)&&(i.role=null);o.role=r||null,Fe(t,e.file,{sheet:`${e.sheet}`,header_line:`${e.header_line}`,roles:e.columns.map(i=>i.role).join()})},n=e.columns.map((o,r)=>{let i=o.heading||`Column ${r+1}`;return a`
      <tr class=${o.role?"":"muted"}>
        <th scope="row">
          <bdi>${i}</bdi> ${o.guessed?a`<span class="tag">a guess</span>`:u}
          <small class="muted">${o.samples.join(" \xB7 ")||"Empty"}</small>
        </th>
        <td>
          <select aria-label="Read ${i} as" @change=${l=>s(o,x(l).value)}>
            ${wn([["","Not read"],...e.labels],o.role??"")}
          </select>
        </td>
      </tr>`});return a`
    <div class="scrolling file-columns" role="group" aria-label="Columns">
      <table class="listing">
        <tr><th scope="col">Its ${y(n.length,"column")}</th><th scope="col">Read as</th></tr>
        ${n}
      </table>
    </div>`}function Za(t){let e=Ka.filter(([o])=>t.some(r=>r[o])),s=o=>o.map(r=>a`<tr>${e.map(([i])=>a`<td>${r[i]}</td>`)}</tr>`),n=Math.max(0,t.length-$n-Ga);return a`
    <div class="scrolling" tabindex="0" role="group" aria-label="The first and last students">
      <table class="listing">
        <tr>${e.map(([,o])=>a`<th scope="col">${o}</th>`)}</tr>
        ${s(t.slice(0,$n))}
        ${n?a`<tr><td class="muted" colspan=${e.length}>and ${n} more</td></tr>`:u}
        ${s(t.slice($n+n))}
      </table>
    </div>`}var ec={question:"Stop using this roster?",detail:"What students typed is kept, and matches any roster that you upload later.",yes:"Stop using it"};function fs(t,e){let s=t.views.class.settings.ask_identity,n=c=>t.send({type:"configure",ask_identity:c},K),o=()=>O(t,{type:"use_roster",upload:null},"The class has no roster now."),r=Le(e.enrolled?"Upload another":"Upload a roster",c=>Fe(t,c),e.enrolled||g.upload?"":"primary"),i=a`
    <label class="check">
      <input type="checkbox" ${C(t,s,n)}> Ask students for their ID or e-mail address
    </label>
    ${e.enrolled&&!s?a`<p class="problem">Students are matched by what they type, so tick this box too.</p>`:u}`,l=e.enrolled?`${y(e.enrolled,"student")} on the roster.${g.course?" Upload it again as they add and drop.":""}`:`${g.course?"A club needs none. For grades, export":"Export"} your gradebook from Canvas, Moodle, Blackboard or Brightspace, or use a list of your own, as CSV or Excel.`;return a`
    <section class="card stack" aria-label="Roster">
      <div class="spread wrapping">
        <h2>Roster</h2>
        <div class="row">
          ${e.enrolled&&!g.course?a`<button class="quiet" @click=${()=>$(t,ec,o)}>Stop using it</button>`:u}
          ${r}
        </div>
      </div>
      <p class="muted" role="status">${g.reading?`Reading ${g.reading.file.name}\u2026`:l}</p>
      <p class="problem" role="alert">${g.uploadProblem||u}</p>
      ${g.upload?Cr(t,g.upload):u}
      ${g.course&&(e.enrolled||g.course!==t.views.console.course)?u:i}
    </section>`}var tc={attended:["Attended","Full marks for joining"],took_part:["Took part","Full marks for any quote, trade or answer"],weighted:["By how much they did","Hands, actions and answers, each with a weight"]},sc={hands:["Hands played","with an action of their own"],actions:["Actions","quotes, takes and passes"],answers:["Questions answered","right or wrong"],profit:["Profit","by rank; much of it is luck"]};function ps(t,e){let[{rule:s},{course:n}]=[e,g],o=n?{type:"set_course_rule",course:n}:{type:"set_grade_rule"},r=d=>O(t,{...o,...d},"Saved."),i=d=>C(t,s[d],h=>r({[d]:h})),l=([d,[h,f]])=>a`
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
      <fieldset aria-label="What earns a score">${Object.entries(tc).map(l)}</fieldset>
      ${s.basis==="weighted"?nc(e,i):u}
      <div class="inline-form">
        <label class="field">Gradebook column <input name="item" maxlength="60" ${i("item")}></label>
        <label class="field">Out of <input type="number" name="points" required min="1" max="100" ${i("points")}></label>
      </div>
      ${c} ${oc(e)}
    </section>`}function nc({parts:t},e){let s=([n,[o,r]])=>a`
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
        ${Object.entries(sc).map(s)}
      </table>
      <p class="muted">
        An empty “Full at” follows the class. A part that nobody has had a chance at gives its points to the others.
        Practice hands and automatic quotes never count.
      </p>
    </details>`}function oc({bands:t,rule:e}){let s=Math.max(1,...t),n=r=>E(r*e.points/t.length),o=t.map((r,i)=>a`
      <tr>
        <th scope="row">${n(i)} to ${n(i+1)}</th>
        <td><span class="band" style="width: ${80*r/s}%"></span> ${E(r)}</td>
      </tr>`);return a`<table class="bands"><caption>Students by score</caption>${o.reverse()}</table>`}function Or(t,{code:e,invitations:s}){let n=({invitation:o,label:r,used:i})=>{let l={question:`Revoke the link for ${r}?`,detail:i?"They are signed out at once. A class that they are running goes on.":"It stops working.",yes:"Revoke it"},c=()=>t.send({type:"revoke_invitation",course:e,invitation:o},{done:"Revoked."});return a`
      <li class="spread wrapping unplaced">
        <p><bdi>${r}</bdi> <span class="tag">${i?"signed in":"not used yet"}</span></p>
        <button @click=${()=>$(t,l,c)}>Revoke<span class="unseen">: ${r}</span></button>
      </li>`};return a`
    <section class="card stack" aria-label="Assistants and colleagues">
      <div class="spread wrapping">
        <h2>Assistants and colleagues</h2>
        <button @click=${()=>t.show(()=>rc(t,e))}>Make a link</button>
      </div>
      <p class="muted">A link lets one person run, grade and export this course. They see no other, and can delete nothing.</p>
      ${s.length?a`<ul class="plain-list">${v(s,o=>o.invitation,n)}</ul>`:u}
    </section>`}function rc(t,e){let s=D(async({label:n})=>{try{let o=new URLSearchParams({label:n}),{url:r,days:i}=await H(`/console/courses/${e}/invitations?${o}`,{method:"POST"});t.show(()=>A(t,`The link for ${n}`,ic(t,r,i)))}catch(o){t.say(o.message,"refused")}});return A(t,"Make a link",a`
      <form class="stack" @submit=${s}>
        <label class="field">Who is it for? <input name="label" maxlength="60" required data-focus></label>
        <p class="muted">Whoever opens it first gets this course's console, so keep the next screen off the projector.</p>
        ${ne(t)}
        <button class="primary">Show the link</button>
      </form>`)}function ic(t,e,s){return a`
    <input readonly aria-label="The link" value=${e} data-focus @focus=${o=>x(o).select()}>
    <p>Copy it now, since Pit does not keep it. It works once, within ${s} days.</p>
    ${t.views.console.network.public_url?u:a`<p class="muted">It leads to the address that this computer has today. If that changes, make another.</p>`}`}function qe({opened_at:t}){return new Date(t*1e3).toLocaleDateString(void 0,{day:"numeric",month:"short"})}function ms({kind:t,sections:e}){return e.join(" and ")||{graded:"Everyone",make_up:"Make-up",not_graded:"No grade"}[t]}function z(t){return`${qe(t)} \xB7 ${t.title||t.code}`}var gs="section:";function Nr(t,e,s){let{classes:n,is_owner:o}=t.views.console,r=i=>{let l=n.find(f=>f.code===i),c=s.classes.find(f=>f.code===i);if(!l)return u;let d=l.title||`Class ${i}`,h=c?`${c.came} came${c.absent?` \xB7 ${c.absent} absent`:""}`:"Nobody has joined yet";return a`
      <li class="spread wrapping unplaced">
        <div>
          <p><a href="/console?class=${i}#results"><bdi>${d}</bdi></a></p>
          <p class="muted">${qe(l)} · ${h}</p>
        </div>
        <div class="row">
          ${c?ac(t,s,c):u}
          ${o?cc(t,e,i,d):u}
        </div>
      </li>`};return a`
    <section class="card stack" aria-label="Classes">
      <h2>${ns(e.classes.length)}</h2>
      ${e.classes.length?a`<ul class="plain-list scrolling">${v(e.classes,i=>i,r)}</ul>`:u}
      ${o?lc(t,e):u}
    </section>`}function ac(t,e,s){let{code:n,counts_for:o,section:r}=s,i=o==="section"?gs+r:o,l=new Set([...e.sections,...o==="section"?[r]:[]]),c=[["automatic",o==="automatic"?`${ms(s)} (automatic)`:"Automatic"],["everyone","Everyone"],...Array.from(l,h=>[gs+h,`Only ${h}`]),["make_up","Make-up"],["nobody","No grade"]],d=h=>{let f=h.startsWith(gs)?{counts_for:"section",section:h.slice(gs.length)}:{counts_for:h};return O(t,{type:"count_class",course:e.code,code:n,...f},"Saved.")};return a`
    <span class="muted" aria-hidden="true">Counts for</span>
    <select class="audience" aria-label="${z(s)} counts for" ${C(t,i,d)}>
      ${v(c,([h])=>h,([h,f])=>a`<option value=${h}>${f}</option>`)}
    </select>`}function cc(t,e,s,n){let o={question:`Take ${n} out of the course?`,detail:"The class is kept. The scores that you typed for it, and the matches that you made in it, are lost.",yes:"Take it out"},r=()=>O(t,{type:"take_from_course",course:e.code,code:s},"Taken out.");return a`<button class="quiet" @click=${()=>$(t,o,r)}>Take out<span class="unseen">: ${n}</span></button>`}function lc(t,e){let{classes:s,courses:n}=t.views.console,o=new Set(n.flatMap(c=>c.classes)),r=s.filter(c=>!o.has(c.code)&&!c.rehearsal),i=c=>O(t,{type:"add_to_course",course:e.code,code:x(c).value},"Added."),l=c=>a`<option value=${c.code}>${qe(c)} · ${c.title||c.code} · ${y(c.students,"player")}</option>`;return r.length?a`
      <select aria-label="Put a stored class into the course" .value=${W("")} @change=${i}>
        <option value="" disabled>Put a stored class into the course…</option>
        ${v(r,c=>c.code,l)}
      </select>`:u}var uc=5,dc=.15;function vn({hands:t,actions:e,answers:s}){return!t&&!s?"Has not taken part.":`${y(t,"hand")}, ${y(e,"action")}${s?`, ${y(s,"answer")}`:""}.`}function _n(t,e){let{edition:s,enrolled:n,names:o}=g.report,{student:r,name:i,typed:l,verdict:c}=e;kn(t,{name:i,typed:l,detail:`${l?"":"They typed nothing."} ${vn(e)}`,rows:n?o?.rows??[]:[],match:d=>({type:"match_student",student:r,row:d,edition:s}),undo:c==="chosen"?{type:"undo_match",student:r}:null})}function kn(t,{name:e,typed:s,detail:n,rows:o,match:r,undo:i,more:l=u}){let c=Rr(o,s||e),d=m=>{c=Rr(o,x(m).value||s||e),t.draw()},h=(m,p)=>async()=>await O(t,m,p)&&t.show(null),f=m=>a`
    <button class="button download candidate" @click=${h(r(m),"Matched.")}>
      ${o[m].name}
      <small class="muted">${F(o[m])}${o[m].students.length?" \xB7 has a player already, and both will count":""}</small>
    </button>`;t.show(()=>g.showsNames?A(t,`Who is ${e}?`,a`
            <p class="muted typed">${s?`They typed \u201C${s}\u201D.`:u} ${n}</p>
            <p class="problem" role="alert">${t.problem||u}</p>
            ${o.length?a`<input type="search" data-focus aria-label="Search the roster" placeholder="Search the roster" @input=${d}>`:u}
            ${v(c,m=>m,f)}
            <div class="row">
              <button @click=${h(r(null),`${e} gets no grade.`)}>Leave out</button>
              ${i?a`<button @click=${h(i,"Undone.")}>Go by what they typed</button>`:u}
              ${l}
            </div>`):u)}function Rr(t,e){let s=Pr(e),n=Array.from(s,(r,i)=>s.slice(i,i+2)),o=t.map(r=>{let i=Pr(`${r.name}|${r.id}|${r.email}|${r.login}`);return n.filter(c=>i.includes(c)).length/(n.length||1)+Number(i.includes(s))+(r.students.length?0:dc)});return[...t.keys()].sort((r,i)=>o[i]-o[r]).slice(0,uc)}function Pr(t){return t.normalize("NFKD").replace(/[\s\p{M}]/gu,"").toLowerCase()}var xn=500,Ir=["duplicate","unknown","nameless"];function Br(t,e){let s=(...o)=>o.reduce((r,i)=>r+(e.verdicts[i]??0),0),n=[[s("matched","chosen"),e.enrolled?"matched":"gave an ID"],[s(...Ir),"to resolve"],[s("left_out","banned"),"left out"],[e.absent,"absent"]];return a`
    <section class="card stack" aria-label="Students">
      <div class="spread wrapping">
        <h2>Students</h2>
        ${An(t)}
      </div>
      ${Tn(n)}
      ${e.names?hc(t,e,e.names):a`<p class="muted">Names stay hidden until you ask, in case this screen is on the projector.</p>`}
    </section>`}function An(t){return a`<button @click=${()=>us(t,!g.showsNames)}>${g.showsNames?"Hide":"Show"} names and IDs</button>`}function Tn(t){return a`<ul class="plain-list counts">${t.map(([e,s])=>a`<li><b>${E(e)}</b> ${s}</li>`)}</ul>`}function Sn(t){return a`<input type="search" aria-label="Find a student" placeholder="Find by name, ID or alias" @input=${s=>{g.search=x(s).value,t.draw()}}>`}function yt(...t){let e=t.join(" ").toLowerCase();return g.search.toLowerCase().split(/\s+/).every(s=>e.includes(s))}function hc(t,e,{rows:s,players:n}){let o=new Map(n.map(c=>[c.student,c])),r=c=>c.students.flatMap(d=>o.get(d)??[]),i=(c,d)=>{let h=d.flatMap(m=>n.filter(p=>p.verdict===m)).filter(({name:m,typed:p})=>yt(m,p)),f=v(h,({student:m})=>m,m=>fc(t,e,m,m.row===null?null:s[m.row]));return h.length?a`<h3>${c}</h3><ul class="plain-list scrolling" aria-label=${c}>${f}</ul>`:u},l=s.filter(c=>yt(c.name,c.id,c.email,c.login,c.section,...r(c).map(({name:d})=>d)));return a`
    ${Sn(t)}
    ${i("To resolve",Ir)} ${i("Left out",["left_out","banned"])}
    <h3>Scores, out of ${e.rule.points}</h3>
    ${l.length?a`
          <div class="scrolling" tabindex="0" role="group" aria-label="Scores">
            <table class="listing">
              <tr>
                <th scope="col">Student</th><th scope="col">Played as</th>
                ${["Hands","Actions","Answers"].map(c=>a`<th scope="col" class="figure wide">${c}</th>`)}
                <th scope="col" class="figure">Score</th>
              </tr>
              ${v(l.slice(0,xn),c=>`${c.name} ${F(c)}`,c=>pc(t,e,c,r(c)))}
            </table>
          </div>`:a`<p class="muted">${g.search?"Nobody here fits that.":"Nobody has given an ID yet."}</p>`}
    ${l.length>xn?a`<p class="muted">Search to find ${y(l.length-xn,"other")}.</p>`:u}`}function fc(t,{edition:e,enrolled:s},n,o){let{student:r,name:i,typed:l,verdict:c}=n,d=(m,p)=>a`<button @click=${p}>${m}<span class="unseen">: ${i}</span></button>`,h=(m,p)=>()=>O(t,{type:"match_student",student:r,row:m,edition:e},p),f=o?.students.map(m=>t.views.people.students[m]?.name).join(" and ");return a`
    <li class="spread wrapping unplaced">
      <div>
        <p><b>${i}</b>${l?a` typed “${l}”`:u}</p>
        <p class="muted">${vn(n)}</p>
        <p class="muted">${o?`${f} already counts as ${o.name||F(o)}.`:n.why}</p>
      </div>
      <div class="row">
        ${o&&s?d("Same student",h(n.row,"Both count as one student.")):u}
        ${s?d("Match",()=>_n(t,n)):u}
        ${c==="left_out"?d("Undo",()=>O(t,{type:"undo_match",student:r},"Undone.")):c==="banned"?u:d("Leave out",h(null,`${i} gets no grade.`))}
      </div>
    </li>`}function pc(t,{rule:e},s,n){let o=n.length>0;return a`
    <tr>
      <th scope="row">${s.name} <small class="muted">${F(s)}</small></th>
      <td>
        ${v(n,({student:r})=>r,r=>a`<button class="quiet" @click=${()=>_n(t,r)}>${r.name}</button>`)}
        ${o?u:a`<span class="muted">Absent</span>`}
      </td>
      ${[s.hands,s.actions,s.answers].map(r=>a`<td class="figure wide">${o?E(r):""}</td>`)}
      <td class="figure"><b>${o||e.zero_for_absent?s.score:""}</b></td>
    </tr>`}function En(t,e,{code:s,student:n,name:o,typed:r="",chosen:i,person:l}){let c=(e.names?.rows??[]).filter(p=>p.person!==l),d={type:"match_player",course:e.code,code:s,student:n},h=e.classes.findIndex(p=>p.code===s),f=l&&!e.names?.rows.some(p=>p.person===l),m=a`<button @click=${()=>Dr(t,e,String(l),o)}>Erase…</button>`;kn(t,{name:o,typed:r,detail:"Pit remembers this for their other classes.",rows:c.map(p=>({...p,students:p.cells[h][4].map(([b])=>b)})),match:p=>p===null?{...d,left_out:!0}:{...d,person:c[p].person},undo:i?d:null,more:f&&t.views.console.is_owner?m:u})}function Lr(t,e){t.show(()=>{let s=g.report,n=s?.names?.rows.find(l=>l.person===e);if(!s||!n)return u;let o=n.name||F(n),r=n.cells.map((l,c)=>l[0]==="not_due"&&!l[4].length?u:mc(t,s,n,c)),i=n.score===null?"No class counts for them yet.":`${n.score} of ${s.rule.points} for the term.`;return A(t,o,a`
        <p class="typed">${i} <span class="muted">${F(n)}</span></p>
        ${ne(t)}
        <ul class="plain-list">${r}</ul>
        <div class="row">
          <button @click=${()=>bc(t,s,e,o)}>Give a new private code</button>
          ${t.views.console.is_owner?a`<button @click=${()=>Dr(t,s,e,o)}>Erase…</button>`:u}
        </div>`)})}function mc(t,e,{person:s,cells:n},o){let[r,i]=[e.classes[o],n[o]],[l,c,,,d]=i,h=p=>O(t,{type:"mark_person",course:e.code,person:s,code:r.code,...p},"Saved."),f=d.map(([p,b,k])=>a`
      <button class="quiet" @click=${()=>En(t,e,{code:r.code,student:p,name:b,chosen:k,person:s})}><bdi>${b}</bdi></button>`),m=a`
    <input type="number" aria-label="Score for ${z(r)}" min="0" max=${e.rule.points} step="any" placeholder=${c??""}
      ${C(t,l==="typed"?c:null,p=>h({score:p}))}>
    <label class="check">
      <input type="checkbox" ${C(t,l==="excused",p=>h({excused:p}))}>
      Excuse<span class="unseen"> ${z(r)}</span>
    </label>`;return a`
    <li class="spread wrapping unplaced person-class">
      <div>
        <p><b><bdi>${z(r)}</bdi></b></p>
        <p class="muted">${gc(e,i)} ${f}</p>
      </div>
      <div class="row">${r.kind==="graded"?m:u}</div>
    </li>`}function gc({classes:t},[e,,s,n,o]){let r=n===null?"":z(t[n]);return[e==="made_up"&&`Made up on ${r}.`,e==="not_due"&&(r?`Stands in for ${r}.`:"Does not count."),e==="not_yet_enrolled"&&"Not yet enrolled.",s&&"Dropped as the lowest.",o.length?"Played as":e!=="made_up"&&e!=="not_yet_enrolled"&&"Absent."].filter(Boolean).join(" ")}function bc(t,e,s,n){let o={question:`Give ${n} a new private code?`,detail:"It shows all their results, so make sure of who is asking. Their old codes and phones stop working.",yes:"Show the new code"};$(t,o,async()=>{let{ok:r,private_code:i}=await t.send({type:"issue_private_code",course:e.code,person:s}),l=a`
      <p class="code">${Zt(i??"")}</p>
      <p>They type it when they join a class, or at <b class="typed">${t.views.join.address}/course/${e.code}</b>.</p>`;r&&t.show(()=>A(t,`The private code for ${n}`,l))})}function Dr(t,e,s,n){let o={question:`Erase ${n}?`,detail:"Their names, IDs, grades and answers go from the course and all its classes, for good. Their trades stay, under no name, since each is another player's too.",yes:"Erase for good",careful:!0};$(t,o,()=>O(t,{type:"erase_person",course:e.code,person:s},"Erased."))}var yc=1e3,$c=15,bs=1,wc="A struck score is dropped. * typed by hand. \u21BA made up. EX excused, or not yet enrolled.";function Mr(t,e){let{names:s,classes:n,people:o,enrolled:r,to_resolve:i}=e;s||(bs=1);let l=n.filter(c=>c.kind==="graded").length;return a`
    <section class="card stack course-grades" aria-label="Grades">
      <div class="spread wrapping"><h2>Grades</h2>${An(t)}</div>
      ${Tn([[o,r?"on the roster":"have played"],[l,l===1?"class is graded":"classes are graded"],[i,"to resolve"]])}
      ${s?a`${Sn(t)} ${en([e,g.search,bs],()=>a`${vc(t,e,s)} ${_c(t,e,s.rows)}`)}`:a`<p class="muted">Names stay hidden until you ask, in case this screen is on the projector.</p>`}
    </section>`}function vc(t,e,{players:s,rows:n}){let o=i=>{let{name:l,typed:c,code:d,student:h,verdict:f,classes:m,row:p}=i,b=e.classes.find(U=>U.code===d),k=(U,We)=>a`<button @click=${We}>${U}<span class="unseen">: ${l}</span></button>`,w=(U,We)=>()=>O(t,{type:"match_player",course:e.code,code:d,student:h,...U},We),T=p===null?null:n[p],J=T?`Another player already counts as ${T.name||F(T)}.`:i.why;return a`
      <li class="spread wrapping unplaced">
        <div>
          <p><b><bdi>${l}</bdi></b>${c?a` typed “${c}”`:u}</p>
          <p class="muted">${m>1?`In ${m} classes`:b&&z(b)}. ${J}</p>
        </div>
        <div class="row">
          ${T?k("Same student",w({person:T.person},"Both count as one student.")):u}
          ${k("Match",()=>En(t,e,i))}
          ${f==="left_out"?k("Undo",w({},"Undone.")):u}
          ${f==="left_out"||f==="banned"?u:k("Leave out",w({left_out:!0},`${l} gets no grade.`))}
        </div>
      </li>`},r=(i,l)=>{let c=s.filter(({verdict:h,name:f,typed:m})=>["left_out","banned"].includes(h)===l&&yt(f,m)),d=v(c,({code:h,student:f})=>`${h} ${f}`,o);return c.length?a`<h3>${i}</h3><ul class="plain-list scrolling" aria-label=${i}>${d}</ul>`:u};return a`${r("To resolve",!1)} ${r("Left out",!0)}`}function _c(t,e,s){let n=c=>c.cells.flatMap(d=>d[4].map(([,h])=>h)),o=g.search?s.filter(c=>yt(c.name,c.id,c.email,c.login,c.section,...n(c))):s;if(!o.length)return a`<p class="muted">${g.search?"Nobody here fits that.":"Nobody has played yet."}</p>`;let r=c=>a`
    <tr class=${c.dropped?"muted":""}>
      <th scope="row">
        <button class="quiet" @click=${()=>Lr(t,c.person)}><bdi>${c.name||F(c)}</bdi></button>
        <small class="muted">${[F(c),c.section,c.dropped&&"has dropped"].filter(Boolean).join(" \xB7 ")}</small>
      </th>
      <td class="figure"><b>${c.score}</b></td>
      <td class="figure">${E(c.cells.filter(d=>d[4].length).length)}</td>
      ${c.cells.map(d=>a`<td class="figure ${d[0]}${d[2]?" dropped":""}">${kc(d)}</td>`)}
    </tr>`,i=bs*Math.max($c,Math.ceil(yc/(e.classes.length+3)));return a`
    <div class="scrolling" tabindex="0" role="group" aria-label="Scores" @scroll=${c=>{let{scrollTop:d,scrollHeight:h,clientHeight:f}=c.target;i>=o.length||d+2*f<h||(bs+=1,t.draw())}}>
      <table class="listing">
        <tr>
          <th scope="col">Student</th>
          <th scope="col" class="figure">Term<small>of ${e.rule.points}</small></th>
          <th scope="col" class="figure">Came</th>
          ${e.classes.map(c=>a`<th scope="col" class="figure" title=${z(c)}>${qe(c)}<small class="clipped">${ms(c)}</small></th>`)}
        </tr>
        ${v(o.slice(0,i),c=>c.person,r)}
      </table>
    </div>
    <p class="muted">Press a name to excuse a class or type a score. ${wc}</p>`}function kc([t,e,,,s]){return t==="not_due"?s.length?"came":"":t==="absent"?"absent":e===null?"EX":`${e}${{typed:"*",made_up:" \u21BA"}[String(t)]??""}`}var xc={html:["Report","Its classes pooled, and its sections side by side"],xlsx:["Excel workbook","People, attendance, and every class's rows"],csv:["Trades as CSV","Each with its class, its date and lasting pseudonyms"],json:["Classes as JSON","Every hand in full"]},Cn="";addEventListener("hashchange",()=>{Cn=""});function Fr(t){let{courses:e,course:s,is_owner:n}=t.views.console,o=e.find(({code:l})=>l===(Cn||s))??e[0];ls(t,o.code,`/console/courses/${o.code}`);let r=g.report,i=l=>a`
    ${Mr(t,l)}
    <div class="roster">
      <div class="stack">
        ${Nr(t,o,l)} ${fs(t,l)}
        ${n?a`${Or(t,o)} ${pr(t,o)}`:u}
      </div>
      <div class="stack">
        ${ps(t,l)} ${hs(t,l)}
        <section class="card stack" aria-label="Download"><h2>The whole course</h2>${_r(t,g.url,xc)}</section>
      </div>
    </div>`;return a`
    ${Ac(t,o)}
    <p class="problem" role="alert">${g.problem||u}</p>
    ${r?i(r):a`<p class="muted" role="status">Counting who took part…</p>`}`}function Ac(t,e){let{courses:s,is_owner:n}=t.views.console,o=i=>{Cn=i,t.draw()},r=a`
    <select aria-label="Course" @change=${i=>o(x(i).value)}>
      ${s.map(({code:i,title:l})=>a`<option value=${i} .selected=${i===e.code}>${l}</option>`)}
    </select>`;return a`
    <div class="spread wrapping course-heading">
      <div class="row">
        <h2 class=${s.length>1?"unseen":""}><bdi>${e.title}</bdi></h2>
        ${s.length>1?r:u} ${fr(t,e)}
      </div>
      <div class="row">
        <button @click=${()=>oe(t,{type:"new_class",course:e.code})}>Start its next class</button>
        <a class="button" href="/course/${e.code}/season?from=${t.views.class.code}" target=${ue}>Show the season</a>
        ${n?Ie(t,"New course",o):u}
      </div>
    </div>`}var ys="/console/rules";function He(){return H(ys)}function qr(t){return is(`${ys}/preview`,"application/json",JSON.stringify(t))}function Hr(t,e){return De(`${ys}/upload`,t,e)}function Ur(t){return`${ys}/download?${new URLSearchParams(t)}`}var Tc=100,Ue=null;function jr(t){if(!P(t.views))return u;let{dealing:e,hands_each:s,closes_at:n}=t.views.class.settings,o=i=>t.send({type:"configure",...i},K),r=i=>o({closes_at:i?new Date(i).getTime()/1e3:null});return a`
    <section class="card stack" aria-label="Hands that students deal">
      <div class="row limits">
        <label class="field">
          <b>Hands each</b>
          <input type="number" min="1" max=${Tc} placeholder="No limit" ${C(t,s,i=>o({hands_each:i}))}>
        </label>
        <label class="field">
          <b>No hand starts after</b>
          <input type="datetime-local" max="2200-01-01T00:00" ${C(t,n&&Sc(n),r)}>
        </label>
      </div>
      ${e==="alone"?Ec(t):Oc(t)}
    </section>`}function Sc(t){let e=new Date(t*1e3);return new Date(e.getTime()-e.getTimezoneOffset()*6e4).toISOString().slice(0,16)}function Vr(t){return!ut(t.views)||t.views.hosted_tables.paused?[]:[{label:"Copy the link",key:"copy",run:async()=>{try{await navigator.clipboard.writeText(t.views.join.url),t.say("The link is copied. Paste it into a message to your students.","done")}catch{t.say("This browser would not copy it. The link is under Class.","refused")}}}]}function Ec(t){return a`
    <div class="field shared-link">
      <b>The link to send to students</b>
      <code>${t.views.join.url}</code>
    </div>
    <p class="problem">
      <b>Pit has to stay running and reachable until everyone has played.</b> Leave this computer on, open and
      online. ${Cc(t)}
    </p>
    ${t.views.class.settings.ask_identity?u:a`<p>To grade it, ask for IDs under <a href="#roster">Roster</a> before you send the link.</p>`}`}function Cc(t){let{tunnel:e,public_url:s}=t.views.console.network;return e?.state!=="up"?s?"":"This link works only on this computer's own network. For students elsewhere, get a public address first.":e.kind==="named"?"":"This address may change if Pit restarts or the connection drops, and then you must send the new link."}function Oc(t){let{allowed:e}=t.views.hosted_tables,s=t.views.class.rules.name;return a`
    <details @toggle=${()=>Rc(t)}>
      <summary>Hosts can pick: ${[...new Set([s,...e.map(({name:n})=>n)])].join(", ")}</summary>
      ${Ue instanceof Error?a`<p class="problem" role="alert">${Ue.message}</p>`:u}
      <div class="allowed-rules">${Array.isArray(Ue)?Nc(t,Ue):u}</div>
      ${Ue?u:a`<p class="muted" role="status">Loading the rules…</p>`}
      <p class="muted">To offer rules of your own, save them under <a href="#rules">Rules</a>.</p>
    </details>`}function Nc(t,e){let s=e.map(({name:r,description:i,...l})=>({name:r,rules:l})),{allowed:n}=t.views.hosted_tables,o=[...s,...n.filter(({name:r})=>!s.some(i=>i.name===r))];return v(o.filter(({name:r})=>r!==t.views.class.rules.name),({name:r})=>r,r=>{let i=c=>t.send({type:"allow_rules",...r,allowed:c},K),l=n.some(({name:c})=>c===r.name);return a`<label class="check"><input type="checkbox" ${C(t,l,i)}>${r.name}</label>`})}async function Rc(t){Ue=await He().then(({presets:e,saved:s})=>[...e,...s],e=>e),t.draw()}function Wr(t){let e=t.views.class,s=L(t.views)?u:$s(t);return e.phase==="ended"||P(t.views)||!e.split&&s===u?u:a`
    <section class="card spread wrapping experiment" aria-label="Experiment">
      ${e.split?a`<div class="row"><b>The room is split</b>${On(e)}</div>`:u} ${s}
    </section>`}function On({rules:t,split:e}){return a`<p><span class="tag">A</span> ${t.name} <span class="tag">B</span> ${e?.name}</p>`}function $s(t){let{matching:e}=t.views.people;return e?a`<p><b>Same cards:</b> ${e}</p>`:u}function Gr(t){let{join:e,console:s,class:n}=t.views;if(n.phase==="ended")return u;let{locked:o}=n.settings,{reached:r}=s.network,i=ar(t)??Pc(t);return a`
    <aside class="stack joining" aria-label="Joining">
      <h2 class="network-check ${r?"reached":""}" role="status">
        ${r?"\u2713 Phones can reach Pit":"No other device has connected yet"}
      </h2>
      ${r?u:i}
      <section class="card stack invitation">
        ${or(e)}
        <p><a href=${e.url} target="_blank">${e.address}</a><b class="code">${e.code}</b></p>
        <button @click=${()=>t.send({type:"configure",locked:!o})}>
          ${o?"Joining is locked. Unlock":"Lock joining"}
        </button>
      </section>
      ${r?i:u}
    </aside>`}function Pc(t){let e=a`${Ic(t)} ${Bc(t)}`;return t.views.console.network.reached?a`<details class="card"><summary>Some phones cannot get in?</summary><div class="stack">${e}</div></details>`:a`<section class="card stack network">${e}</section>`}function Ic(t){let{only_this_computer:e,public_url:s,choices:n}=t.views.console.network;return s?a`<p>Scan the code with your own phone. If nothing loads, check that ${s} leads to Pit.</p>`:t.views.console.is_owner?e?a`
      <p>Only this computer can open this address. Connect it to the Wi-Fi, or give it an address on the internet.</p>
      ${cn(t)}`:a`
    <p>Scan the code with your own phone. If nothing loads, the Wi-Fi probably keeps devices apart, as on most campuses.</p>
    ${cn(t)}
    <details>
      <summary>Other things to try</summary>
      <ol>
        <li>Put the phone on the same Wi-Fi as this computer, and turn off any VPN.</li>
        ${n.length>1?a`<li>Pick another address below.</li>`:u}
        <li>Let Python through this computer's firewall.</li>
        <li>For a handful of students, put everyone on a phone's hotspot.</li>
      </ol>
    </details>`:a`<p>Scan the code with your own phone. If nothing loads, ask this Pit's owner for a public address.</p>`}function Bc(t){let{choices:e,address:s}=t.views.console.network;return e.length<2?u:a`
    <label class="field">
      Address in the QR code
      <select ${C(t,s,o=>t.send({type:"choose_address",address:o},K))}>
        ${v(e,({address:o})=>o,({name:o,address:r})=>a`<option value=${r}>${r} (${o})</option>`)}
      </select>
    </label>`}var Lc=["spades","clubs","hearts","diamonds"],Nn={spades:"M50 0C40 20 6 38 6 61c0 13 10 21 21 21 8 0 15-4 19-10-1 12-5 21-13 28h34c-8-7-12-16-13-28 4 6 11 10 19 10 11 0 21-8 21-21C94 38 60 20 50 0z",clubs:"M50 1a22 22 0 0 0-17 36 22 22 0 1 0 13 31c-1 14-5 24-13 32h34c-8-8-12-18-13-32a22 22 0 1 0 13-31A22 22 0 0 0 50 1z",hearts:"M50 98C40 76 3 56 3 29 3 14 14 4 27 4c11 0 19 7 23 17C54 11 62 4 73 4c13 0 24 10 24 25 0 27-37 47-47 69z",diamonds:"M50 0C39 18 26 35 11 50c15 15 28 32 39 50 11-18 24-35 39-50C74 35 61 18 50 0z"};function Rn(t){return Lc["\u2660\u2663\u2665\u2666".indexOf(t)]}function Dc(t,{named:e=!1}={}){return a`<svg class="suit ${t}" viewBox="0 0 100 100" role="img" aria-label=${t} aria-hidden=${e}
    ><path d=${Nn[t]}></path></svg>`}function ws(t){return t.split("**").map((e,s)=>s%2?a`<b>${Kr(e)}</b>`:Kr(e))}function Kr(t){return t.split(/([♠♣♥♦](?:↔[♠♣♥♦])?)/).map((e,s)=>{if(s%2===0)return e;let n=[...e].map(o=>o==="\u2194"?"\u2194\uFE0E":Dc(Rn(o)));return a`<span class="figure">${n}</span>`})}var Mc=/[♠♣♥♦](?![^<]*>)/g,Fc=/[♠♣♥♦]↔[♠♣♥♦](?![^<]*>)/g;function ve(t){let s=t.replace(Fc,'<span class="figure">$&</span>').replace(Mc,n=>{let o=Rn(n);return`<svg class="suit ${o}" viewBox="0 0 100 100" role="img" aria-label="${o}"><path d="${Nn[o]}"/></svg>`});return a`<div class="markdown" .innerHTML=${s.replaceAll("\u2194","\u2194\uFE0E")}></div>`}var qc=3e3,Hc=50;async function Yr(t,e,s){for(;e();){let n=s?.views.analysis,o=await fetch(t).catch(()=>null);if((o?.headers.get("Pit-Bundle")??ot)!==ot)return Mt(),null;let r=await o?.json().catch(()=>null);if(o&&o.status!==202&&e()){if(o.ok&&r)return r;throw new Error(r?.message??"Pit could not work this out. The window that it runs in says why.")}let i=()=>s?.online&&s.views.class.phase!=="closed"&&s.views.analysis===n;for(;o&&i()&&e();)await Jr(Hc);await Jr(r?.retry_ms??qc)}return null}function Jr(t){return new Promise(e=>setTimeout(e,t*(.25+1.5*Math.random())))}var Uc={question:"Finish the lesson?",detail:"Phones can no longer answer. The console has the report under Results, and grades under Roster.",yes:"Finish the lesson"},vs={moment:"",slides:null};function $t(t){let{lesson:e,class:s}=t.views;return e?.lesson&&(s.phase==="lobby"||s.phase==="results")?e:null}function wt(t){let{lesson:e,class:s}=t.views;if(e.kind!=="debrief")return[];let n=JSON.stringify([s.code,s.finished_hands,e.step,e.topics,e.game]);if(n!==vs.moment){let o={moment:n,slides:null};vs=o,Yr(`/console/lessons/slides?class=${s.code}`,()=>vs===o,t.link).catch(r=>(t.say(r.message,"refused"),{slides:[]})).then(r=>{o.slides=r?.slides??null,t.draw()})}return vs.slides}function zr(t){let{moves:e,step:s,slide:n,practising:o}=t.views.lesson,r=wt(t),i=h=>({type:"show_slide",step:s,slide:n+h}),l=(h,f,m)=>{let p=()=>t.send(m);return{label:h,key:f,run:m.type==="end_lesson"?()=>$(t,vt(t,s,Uc),p):p}},c=l(e.label," ",e.next);r?n+1<r.length&&(c=l("Next"," ",i(1))):c={...c,run:()=>t.say("The slides are being worked out.","refused")};let d=n?i(-1):e.back;return[c,...d?[l("Back","b",d)]:[],l("Skip","k",e.skip),l(o?"Extra hand (practice)":"Extra hand","h",{type:"deal_extra",step:s})]}function vt(t,e,s){let{lesson:n}=t.views.lesson;return()=>t.views.lesson.lesson===n&&t.views.lesson.step===e?s:"The lesson has moved on."}function Xr({choices:t,result:e},s=null){let n=e?.tallies.reduce((r,i)=>r+i,0)||1,o=(r,i)=>{let l=e?.tallies[i]??0,c=Math.round(100*l/n),d=r===e?.answer;return a`
      <li class=${d?"right":""} style="--share: ${c}%">
        <span class="words">
          ${ws(r)} ${d?a`<span class="tag">✓ Right</span>`:u}
          ${r===s?a`<span class="tag">Yours</span>`:u}
        </span>
        ${e?a`<span class="figure"><b>${c}%</b> <span class="muted">(${E(l)})</span></span>`:u}
      </li>`};return a`<ul class="plain-list tallies">${t.map(o)}</ul>`}var jc={question:"Is this screen off the projector?",detail:"The next screen has a QR code that gives this console to whoever scans it first. Students must not see it.",yes:"Only I can see it"};function _s(t){return a`<button @click=${()=>$(t,jc,()=>Vc(t))}>Open the console on my phone</button>`}async function Vc(t){try{let{url:e,svg:s,minutes:n}=await H("/console/phone-link",{method:"POST"}),o=new DOMParser().parseFromString(s,"image/svg+xml").documentElement,r=a`
      <a class="sign-in-code" href=${e} aria-label="The link in the QR code">${o}</a>
      <p>Scan it with your own phone. It works once, within ${n} minutes.</p>
      <p class="muted">If a student gets there first, press <b>Sign out other browsers</b> under Settings.</p>`;t.show(()=>A(t,"The console on your phone",r))}catch(e){t.say(e.message,"refused")}}var ks="/console/lessons";function Qr(){return H(ks)}function Zr(){return H(`${ks}/answers`)}function ei(t,e,s){return De(`${ks}/upload`,t,e,s?{}:{ask:""})}function de(t,e){return rs(`${ks}/${t}${e?`?${new URLSearchParams({plan:e})}`:""}`)}var Wc={question:"Show every answer on this screen?",detail:"The class may be looking at it, and nobody has read the answers yet. On your phone you can read them alone.",yes:"Show them here",careful:!0},X=null;function ti(t){let{lesson:e,class:s}=t.views,n=JSON.stringify([s.code,e.lesson,e.step]);X?.question!==n&&(X=null);let o=async()=>{try{let{step:d,answers:h}=await Zr();d===e.step&&(X={question:n,answers:h,count:t.views.lesson.answered}),t.draw()}catch(d){t.say(d.message,"refused")}},r=()=>{X=null,t.draw()},i=d=>{let h=e.picked.includes(d);return a`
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
          <button @click=${X||!Be?o:()=>$(t,vt(t,e.step,Wc),o)}>${X?`Refresh${c>0?` (${c} new)`:""}`:"Read the answers"}</button>
          ${X?a`<button @click=${r}>Hide</button>`:u}
        </div>
      </div>
      ${X?u:a`<p class="muted">They come without names. If this screen is mirrored, read them on your phone.</p>`}
      ${l.length?a`<ul class="plain-list answers">${v(l,d=>d,i)}</ul>`:u}
    </section>`}var Gc={question:"Stop the lesson here?",detail:"Its hands and answers are kept, the class stays open, and you can resume the lesson later.",yes:"Stop the lesson"};function si(t){let{lesson:e,notes:s}=t.views;return a`
    <div class="columns">
      <div class="stack">
        ${e.asks&&!e.choices.length?ti(t):u}
        <details class="card notes" ?open=${!pn}>
          <summary>Your notes <span class="muted">· they hold the answers${pn?", so open them only if the class cannot see this screen":""}</span></summary>
          ${s.notes?ve(s.notes):a`<p class="muted">This step has none.</p>`}
        </details>
        ${Kc(t)}
      </div>
      ${Jc(t)}
    </div>`}function Kc(t){let{lesson:e}=t.views,s=wt(t)?.[e.slide];return e.showing_hand||!(e.text||e.choices.length||s)?u:a`
    <section class="card stack">
      <h2>On the projector</h2>
      ${ve(e.text)} ${e.choices.length?Xr(e):u}
      ${s?a`<p><b>${s.title}</b></p><p>Ask the room: ${s.question}</p>`:u}
    </section>`}function Jc(t){let{lesson:e,notes:s}=t.views,n=new Date(s.ends_at*1e3).toLocaleTimeString(void 0,{timeStyle:"short"}),o=s.outline.map(({title:r,minutes:i,visited:l},c)=>a`
      <li>
        <button aria-current=${c===e.step?"step":"false"} ?disabled=${L(t.views)} @click=${()=>t.send({type:"go_to_step",step:c})}>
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
        ${_s(t)}
        ${s.late_minutes?a`<button @click=${()=>t.send({type:"call_on_time"})}>Call this on time</button>`:u}
        <button @click=${()=>$(t,vt(t,e.step,Gc),()=>t.send({type:"end_lesson"}))}>Stop the lesson</button>
      </div>
    </section>`}var _e=null,Pn="";function Yc(t){if(_e||(_e="loading",xs(t)),_e==="loading")return a`<p class="muted">Loading the lesson plans…</p>`;if(_e instanceof Error)return a`<p class="problem" role="alert">${_e.message} <button @click=${()=>xs(t)}>Try again</button></p>`;let{plans:e,max_upload_bytes:s}=_e,n=e.find(({key:o})=>o===Pn)??e[0];return a`
    ${v(t.views.notes.stopped??[],({run:o})=>o,o=>zc(t,o))}
    <div class="library">
      <section class="stack" aria-label="Lesson plans">
        ${v(e,({key:o})=>o,o=>Xc(t,o,o===n))}
        ${Le("Upload your own\u2026",o=>ni(t,o,s))}
        <a class="button" href=${de("handout")} target="_blank">Handout of the rules in force</a>
      </section>
      ${Qc(t,n)}
    </div>`}function zc(t,{run:e,lesson:s,step:n,title:o}){let r=()=>t.send({type:"resume_lesson",lesson:e});return a`
    <section class="card spread wrapping" aria-label="Stopped: ${s}">
      <p><b>${s}</b> stopped at step ${n+1}, ${o}</p>
      <button ?disabled=${L(t.views)} @click=${r}>Resume the lesson</button>
    </section>`}async function xs(t){_e=await Qr().catch(e=>e),t.draw()}async function ni(t,e,s,n=!1){try{let{key:o,replaced:r,taken:i}=await ei(e,s,n);if(i){let l=`${e.name} has the same title. To keep both, change the title in the file.`,c={question:`Replace your plan ${i}?`,detail:l,yes:"Replace",careful:!0};return $(t,c,()=>ni(t,e,s,!0))}Pn=o,await xs(t),t.say(`${e.name} ${r?"has replaced your plan of the same title":"is on the list"}.`,"done")}catch(o){as(t,o)}}function Xc(t,{key:e,own:s,title:n,minutes:o,level:r},i){return a`
    <button class="plan" aria-pressed=${i} @click=${()=>{Pn=e,t.draw();let c=document.getElementById("plan-preview");c&&c.getBoundingClientRect().top>innerHeight/2&&c.scrollIntoView()}}>
      ${n}<small class="muted">${[y(o,"minute"),r,s&&"your own"].filter(Boolean).join(" \xB7 ")}</small>
    </button>`}function Qc(t,e){let{key:s}=e,o=t.views.class.phase==="ended"?"Start a new class first.":L(t.views)?"It can start after the bell.":"",r=()=>$(t,{question:`Delete ${e.title}?`,detail:"Classes that have used it keep their own copy.",yes:"Delete"},()=>t.send({type:"delete_plan",plan:s},{done:"Deleted."}).then(()=>xs(t))),i=(l,c)=>c?a`<h3>${l}</h3>${ve(c)}`:u;return a`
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
      <div>${e.steps.map(Zc)}</div>
      ${i("Before the class",e.preparation)} ${i("Homework",e.homework)}
    </section>`}function Zc({starts_at:t,label:e,title:s,plays:n,text:o,choices:r,answer:i,notes:l}){let c=d=>a`<li>${d}${d===i?" (right)":""}</li>`;return a`
    <details class="step">
      <summary><span class="muted figure">${t}</span><span>${s}</span><span class="tag">${e}</span></summary>
      <div class="stack">
        ${n?a`<p class="muted">${n}</p>`:u}
        ${o||r.length?a`<div class="shown stack">${ve(o)}<ul>${r.map(c)}</ul></div>`:u}
        ${ve(l)}
      </div>
    </details>`}function oi(t){return t.views.lesson.lesson&&t.views.notes.outline?si(t):Yc(t)}var el={question:"Ring the bell now?",detail:"Trading stops at every table, and the hand is paid out as it stands.",yes:"Ring the bell"},tl={question:"Void this hand?",detail:"Its trades are called off, no money moves, and it is left out of the results.",yes:"Void the hand"},In={question:"End the class?",detail:"It takes no more hands after that. Its debrief and downloads stay.",yes:"End the class"};function je(t){let{phase:e,hand:s,code:n,finished_hands:o,rehearsal:r}=t.views.class,i=(h,f,m,p)=>({label:h,key:f,run:()=>t.send(m,{done:p})}),l=(h,f,m,p)=>{let b=()=>t.views.class.hand?.number===s?.number&&je(t).some(w=>w.label===h),k=()=>b()?p:nl(t.views.class,m);return{label:h,key:f,run:()=>$(t,k,()=>t.send({type:m,hand:s?.number}))}},c=o.length?[{label:"Debrief",key:"d",run:()=>location.assign(`/debrief/${n}`)}]:[];if(e==="ended"){let h=r?i("Start the real class","n",{type:"leave_rehearsal"}):i("Start a new class","n",{type:"new_class"});return[...c,h]}if(P(t.views)){let{paused:h,past_deadline:f}=t.views.hosted_tables,m=`Any hands that students are playing are called off. ${In.detail}`,p=l("End class","e","end_class",{...In,detail:m}),b=i("Go back to dealing","g",{type:"configure",dealing:"instructor"});if(f&&!h&&!q(t.views).length)return[...c,p,b];let k=t.views.class.settings.dealing==="alone",w=c.map(T=>({...T,run:async()=>(k||(await t.send({type:"pause"})).ok)&&T.run()}));return[h?i("Resume"," ",{type:"resume"}):i(k?"Pause everyone":"Pause all tables"," ",{type:"pause"}),...w,b,p]}if(q(t.views).length){let h=t.views.hosted_tables.paused?"resume":"pause";return[i(h==="pause"?"Pause all tables":"Resume"," ",{type:h}),...c]}if($t(t))return zr(t);if(e==="lobby"||e==="results")return[i(s?"Next hand":"Deal"," ",{type:"deal"}),i("Practice hand","x",{type:"deal",practice:!0}),...c,...sl(t),l("End class","e","end_class",In)];let d=[i("Add 30 seconds","t",{type:"add_time",seconds:30},"Added 30 seconds."),l("Ring the bell","r","bell",el)];return[s?.paused?i("Resume"," ",{type:"resume"}):i("Pause"," ",{type:"pause"}),...d.map(h=>({...h,disabled:e!=="playing"})),l("Void","v","void",tl)]}function sl(t){let{people:e,class:s}=t.views;if(!e.finalists.length||e.next_tables.length<2)return[];let n=s.hand?.number??0,o=i=>()=>t.send({type:"deal",final:i,hand:n}),r=()=>{let{finalists:i,students:l}=t.views.people;return(t.views.class.hand?.number??0)!==n||!i.length?"The class has moved on.":{question:"Deal a final?",detail:`The leaders are ${i.map(d=>l[d].name).join(", ")}. They can play at one table, while everyone else watches on their phones and calls the result. Or everyone can play, with those nearest in rank. Banks move as usual, and the podium follows.`,yes:"The leaders play",instead:{label:"Everyone plays, by rank",run:o("rank")}}};return[{label:"Final",key:"z",run:()=>$(t,r,o("leaders"))}]}function nl({phase:t,hand:e},s){return t==="ended"?"The class has ended.":t==="countdown"||t==="playing"?"Another hand has begun.":s==="end_class"?"The class has moved on.":e?.void?"The hand has been called off already.":`The hand has reached its bell.${s==="void"?" To take it back, strike it under Results in the console.":""}`}function As(t,e){let{code:s,phase:n}=t.views.class,o=({label:l,run:c,disabled:d},h="")=>a`<button class=${h} ?disabled=${d||!t.link.online} @click=${c}>${l}</button>`,r=n==="lobby"&&t.views.class.settings.dealing!=="alone"&&!G(t.views).length,i=r?a`<a class="button primary next" href="/projector/${s}" target=${ue}>Show the QR code</a>`:o(e[0],"primary next");return a`${i}<div class="row others">${v(e.slice(r?0:1),({key:l})=>l,l=>o(l))}</div>`}function ri(t){let e=$t(t);if(!e)return null;let s=a`<a href="#lessons">Step ${e.step+1} of ${e.steps}</a> · ${e.label}`;return a`
    <section class="card now" aria-label="Now">
      <div><h2>${e.title}</h2><p class="muted">${s}${rl(t,e)} · ${ol(t)}</p></div>
      ${As(t,je(t))}
    </section>`}function ol(t){let e=t.views.notes.late_minutes,s=e?`${y(Math.abs(e),"minute")} ${e>0?"behind":"ahead"}`:"On time";return a`<span class="tag ${e>0?"behind":""}">${s}</span>`}function rl(t,e){let s=G(t.views),n=wt(t);if(e.asks)return` \xB7 ${E(e.answered)} answered`;if(e.kind==="join")return` \xB7 ${E(s.length)} here`;if(!n)return" \xB7 working out the slides\u2026";if(n.length)return` \xB7 slide ${e.slide+1} of ${n.length}`;if(!e.hands)return"";let o=s.filter(r=>r.ready).length;return` \xB7 ${e.hands_played} of ${y(e.hands,"hand")} played \xB7 ${E(o)} of ${E(s.length)} ready`}function ii(t){let e={" ":" ",PageDown:" ",PageUp:"b"};addEventListener("keydown",s=>{if(location.hash!=="#lessons"||Kn(s)||t.dialog||!t.views.class)return;let n=$t(t)&&je(t).find(({key:o})=>o===e[s.key]);n&&(s.preventDefault(),n.run())})}function ai(t){return t.map(e=>a`<p>${ws(e)}</p>`)}function ci(t){return[a`<section class="card stack" aria-label="The game">${ai([...t.summary,...t.twists])}</section>`,a`<section class="card stack"><h2>How to trade</h2>${ai(t.how_to_play)}</section>`]}var il=250,li="rules-draft";function re(t){return Array.isArray(t)?t.join(", "):String(t??"none")}function Bn(t,e){return Object.keys(t).every(s=>re(t[s])===re(e[s]))}var Ve=class{constructor(e,s){this.app=e,this.catalogue=s,this.source=this.inForce(),this.lastInForce=B(e.views).rules,this.edited=!1,this.typed={},this.students="",this.showsAll=!1,this.preview=null,this.problems=[],this.failure="",this.previewed="",this.checked="",this.timer=0;let n=xt(li);this.load(n?.source??this.source,n?.edits)}get fields(){return this.catalogue.games.find(({game:e})=>e===this.source.game)?.fields??[]}get isBroken(){return this.fields.some(({key:e})=>this.problemWith(e))}get isInForce(){return this.holds(B(this.app.views).rules)}get isSideB(){let{split:e}=B(this.app.views);return!!(e&&this.preview&&this.holds({...e,name:this.preview.rules.name}))}followTheClass(){let[e,s]=[this.lastInForce,B(this.app.views).rules];e.name===s.name&&Bn(e.options,s.options)||(this.lastInForce=s,this.holds(e)&&this.load(this.inForce()))}inForce(){let{game:e,name:s,options:n}=B(this.app.views).rules;return[...this.catalogue.saved,...this.catalogue.presets].find(i=>i.name===s&&Bn(n,i))??{...n,game:e,name:s,description:""}}load(e,s){this.source=e,this.edited=!!s,this.typed=Object.fromEntries(this.fields.map(({key:n})=>[n,s?.[n]??re(e[n])])),this.showsAll=this.fields.some(n=>!n.common&&this.differs(n)),this.problems=[],this.keepForReload(),this.check()}differs({key:e,standard:s}){return this.typed[e]!==re(s)}edit(e,s){e==="students"?this.students=s:[this.typed[e],this.edited]=[s,!0],this.keepForReload(),this.app.draw()}keepForReload(){let e=this.checked===JSON.stringify(this.request())&&this.isInForce;he(li,e?null:{source:this.source,edits:this.edited?this.typed:null})}keepFresh(){this.previewed!==this.fingerprint()&&(this.previewed=this.fingerprint(),clearTimeout(this.timer),this.timer=setTimeout(()=>this.check(),il))}async check(){clearTimeout(this.timer);let e=this.fingerprint();this.previewed=e;try{let{preview:s,problems:n}=await qr(this.request());return e!==this.fingerprint()?this.check():(this.preview=s??this.preview,this.problems=n,this.checked=JSON.stringify(this.request()),this.failure="",this.showsAll||=this.fields.some(({key:o,common:r})=>!r&&this.problemWith(o)),s)}catch(s){return this.failure=s.message,null}finally{this.app.draw()}}problemWith(e){return this.problems.filter(({option:n})=>n===e).map(({message:n})=>n).join(" ")}async refreshCatalogue(){try{this.catalogue=await He()}catch(e){this.failure=e.message}this.app.draw()}holds({name:e,options:s}){let n=this.isBroken?null:this.preview?.rules;return n?.name===e&&Bn(n.options,s)}request(){let{game:e,name:s,description:n}=this.source;return{values:{game:e,...this.typed,...this.edited?{}:{name:s,description:n}},students:this.students}}fingerprint(){let e=this.app.views.people.next_tables.map(({students:s})=>s.length);return JSON.stringify([this.request(),e,B(this.app.views).rules.options])}};async function ke(t,e){let s=await t.check();if(s)return e(t,s);t.app.say(t.failure||"Mend the marked options first.","refused");let n=t.fields.find(({key:o})=>t.problemWith(o));requestAnimationFrame(()=>document.getElementById(`rule-${n?.key}`)?.focus())}function Ln({app:t},{rules:{name:e,options:s}}){let n=B(t.views).split?"The split has ended. ":"";return Ts(t,{name:e,options:s},null,`${n}The next hand is ${e}.`)}function Ts(t,e,s,n){let o=({name:i,options:l})=>({name:i,rules:l}),r={type:"choose_rules",...o(e),split:s&&o(s),after_bell:!0};return t.send(r,{done:n})}function ui(t,{rules:{name:e,options:s},description:n}){let o=Object.entries({...s,name:e,description:n}).map(([i,l])=>[i,re(l)]),r=Ur(Object.fromEntries(o));Object.assign(document.createElement("a"),{href:r,download:""}).click()}async function di(t,e){let{app:s}=t;try{t.load(await Hr(e,t.catalogue.max_upload_bytes)),s.say(`${e.name} is in the form.`,"done")}catch(n){as(s,n)}}function hi(t,{rules:e}){let{app:s,source:n,catalogue:o}=t,r=o.presets.some(({name:c})=>c===n.name)?null:n;async function i(c,d=!1){let h=await s.send({type:"save_rules",rules:e.options,...c,replace:d},{done:"Saved."});if(h.code==="name_taken"){let f={question:"Replace them?",detail:h.message??"",yes:"Replace"};$(s,f,()=>i(c,!0))}else h.ok&&(s.show(null),await t.refreshCatalogue(),t.load(t.catalogue.saved.find(({name:f})=>f===h.name)??n))}let l=()=>a`
    <form class="stack" @submit=${D(i)}>
      <label class="field">
        <b>Name</b><input name="name" required data-focus autocomplete="off" value=${r?.name??""}>
      </label>
      <label class="field">
        <b>A note for yourself</b><input name="description" autocomplete="off" value=${r?.description??""}>
      </label>
      <p class="problem" role="alert">${s.problem||u}</p>
      <button class="primary">Save</button>
    </form>`;s.show(()=>A(s,"Save these rules",l()))}function fi(t){let{name:e}=t.source;$(t.app,{question:`Delete ${e}?`,detail:"The rules in force and the hands already played stay as they are.",yes:"Delete"},async()=>{await t.app.send({type:"delete_rules",name:e},{done:"Deleted."}),await t.refreshCatalogue()})}function mi(t){let e=i=>gi(i)?0:i.control==="switch"?2:1,s=({key:i,needs:l})=>t.problemWith(i)||Object.keys(l).every(c=>t.typed[c]===re(l[c])),n=t.fields.filter(s).sort((i,l)=>e(i)-e(l)),o=i=>a`
    <div class="rule-fields">
      ${v(n.filter(l=>l.common===i),({key:l})=>`${t.source.game} ${l}`,l=>al(t,l))}
    </div>`,r=i=>{t.showsAll=i.target.open,t.app.draw()};return a`
    <section class="card stack rule-options" aria-labelledby="rule-options">
      <h2 id="rule-options">Options</h2>
      ${o(!0)}
      <details .open=${t.showsAll} @toggle=${r}>
        <summary>More options</summary>
        ${o(!1)}
      </details>
    </section>`}function Dn(t,e){return a`<p class="problem" id="rule-${e}-problem" aria-live="polite">${t.problemWith(e)||u}</p>`}function al(t,e){let{key:s,label:n,help:o,standard:r}=e,i=cl[e.control](t,e),l=typeof r=="boolean"?r?"on":"off":re(r);return a`
    <div class="field ${gi(e)?"wide":""}">
      ${e.control==="switch"?a`<label class="check">${i}<b>${n}</b></label>`:a`<label for="rule-${s}"><b>${n}</b></label>${i}`}
      ${Dn(t,s)}
      <p class="muted" id="rule-${s}-help">
        ${o} ${t.differs(e)?a`<span class="tag">Standard: ${bi(l)}</span>`:u}
      </p>
    </div>`}var cl={switch:ll,menu:ul,number:pi,text:pi};function ll(t,{key:e}){return a`
    <input
      type="checkbox" id="rule-${e}" .checked=${t.typed[e]==="true"}
      aria-describedby=${Mn(e)} aria-invalid=${!!t.problemWith(e)}
      @change=${s=>t.edit(e,String(x(s).checked))}
    >`}function ul(t,{key:e,words:s}){return a`
    <select
      id="rule-${e}" aria-describedby=${Mn(e)} aria-invalid=${!!t.problemWith(e)}
      @change=${n=>t.edit(e,x(n).value)}
    >
      ${s.map(n=>a`<option value=${n} .selected=${n===t.typed[e]}>${bi(n)}</option>`)}
    </select>`}function pi(t,{key:e,words:s,control:n}){return a`
    <input
      id="rule-${e}" .value=${t.typed[e]} list=${s.length?`rule-${e}-words`:u}
      inputmode=${n==="number"?"numeric":"text"} autocomplete="off" autocapitalize="off" spellcheck="false"
      aria-describedby=${Mn(e)} aria-invalid=${!!t.problemWith(e)}
      @input=${o=>t.edit(e,x(o).value)}
    >
    <datalist id="rule-${e}-words">${s.map(o=>a`<option value=${o}></option>`)}</datalist>`}var gi=t=>Array.isArray(t.standard),Mn=t=>`rule-${t}-problem rule-${t}-help`,bi=t=>t.replace(/_/g," ");function yi(t){let{app:e}=t;if(e.views.people.one_pit||e.views.class.phase==="ended"||P(e.views))return u;let{rules:s,split:n}=B(e.views),o=()=>ke(t,(h,f)=>Ts(e,s,f.rules,"The room is split from the next hand on.")),r=()=>Ts(e,s,null,`The split has ended. Every table plays ${s.name}.`),i=t.isInForce?"Change an option or pick another preset first.":t.preview?.cannot_split,l=!t.isBroken&&!i;return a`
    <section class="card stack">
      <h2>${n?"The room is split":"Run an experiment"}</h2>
      ${n?a`
    ${On({rules:s,split:n})}
    <p class="muted">Tables get one at random, and the other in the hand after. Play an even number of hands.</p>
    ${$s(e)}
    ${l&&!t.isSideB?a`<button @click=${o}>Make the form's rules side B</button>`:u}
    <button @click=${r}>End the split, and keep side A</button>`:a`
    <p class="muted">
      Half the tables keep ${s.name}, and half play the rules in this form. The debrief compares the two.
    </p>
    <button ?disabled=${!l} @click=${o}>Split the room</button>
    ${i?a`<p class="muted">${i}</p>`:u} ${$s(e)}`}
    </section>`}var I=null;function $i(t){return I||vi(t),dl(t)}function wi(t){let{phase:e,split:s}=t.views.class,n=I;return!(location.hash==="#rules"&&(e==="lobby"||e==="results")&&!s)||!(n instanceof Ve)||!n.preview||n.isInForce?[]:[{label:"Use these rules",key:"",run:()=>ke(n,Ln)}]}async function vi(t){I="opening",I=await He().then(e=>new Ve(t,e),e=>e),t.draw()}function dl(t){return I instanceof Error?a`<p class="problem" role="alert">${I.message} <button @click=${()=>vi(t)}>Try again</button></p>`:I instanceof Ve?(I.followTheClass(),I.keepFresh(),I.keepForReload(),a`
    <div class="rules-editor">
      ${hl(I)}
      <div class="rule-preview stack">${fl(I)}${yi(I)}${ml(I)}</div>
      ${mi(I)}
    </div>`):a`<p class="muted">Loading the rules…</p>`}function hl(t){let{games:e,presets:s,saved:n}=t.catalogue,o=[...s,...n],r=t.edited?null:o.find(c=>JSON.stringify(c)===JSON.stringify(t.source)),i=c=>t.load(o.find(({name:d})=>d===x(c).value)??t.source),l=(c,d)=>a`
    <optgroup label=${c}>
      ${v(d,({name:h})=>h,h=>a`<option value=${h.name} .selected=${W(h===r)}>${h.name}</option>`)}
    </optgroup>`;return a`
    <section class="card stack rule-source" aria-label="Presets and saved rules">
      <div class="field">
        <label for="rule-source"><b>Start from</b></label>
        <select id="rule-source" @change=${i}>
          <option disabled ?hidden=${!!r} .selected=${W(!r)}>
            ${r?u:t.source.name}${t.edited?", changed":""}
          </option>
          ${n.length?l("Saved by you",n):u}
          ${e.map(({game:c,title:d})=>l(d,s.filter(h=>h.game===c)))}
        </select>
        <p class="muted">${t.source.description}</p>
      </div>
      <div class="row">
        <button @click=${()=>ke(t,hi)}>Save…</button>
        <button @click=${()=>ke(t,ui)}>Download</button>
        ${Le("Upload\u2026",c=>di(t,c))}
        ${r&&n.includes(r)?a`<button class="quiet" @click=${()=>fi(t)}>Delete…</button>`:u}
      </div>
    </section>`}function fl(t){let{preview:e,isBroken:s}=t,{views:n}=t.app,o=n.class.phase==="ended"||n.class.phase==="countdown",{split:r}=B(n);return a`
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
          @input=${i=>t.edit("students",x(i).value)}
        >
      </label>
      ${Dn(t,"students")}
      <p class="problem" role="alert">${t.failure||u}</p>
      <button class=${r?"":"primary"} ?disabled=${o} @click=${()=>ke(t,Ln)}>
        ${r?"End the split, and use these":"Use for the next hand"}
      </button>
      <p class="muted">${pl(t)}</p>
    </section>`}function pl(t){let{rules:e,split:s}=B(t.app.views);return t.app.views.class.phase==="ended"?"The class has ended, and takes no more hands.":s&&(t.isInForce||t.isSideB)?a`<span class="tag">Side ${t.isInForce?"A":"B"}</span> Half the tables play these in the next hand.`:t.isInForce?a`<span class="tag">In force</span> The next hand uses these rules.`:a`
    <span class="tag waiting">Not used yet</span> The next hand is still
    <button class="quiet inline" @click=${()=>t.load(t.inForce())}>${e.name}</button>
    ${s?`against ${s.name}`:u}`}function ml({preview:t}){return t?a`
    <div class="stack rule-reading">
      <h2>What students read: ${t.rules.name}</h2>
      ${ci(t.rules)}
    </div>`:u}function _i(t){let{phase:e}=t.views.class,[s,n]=gl(t);return a`
    <section class="card now" aria-label="Now">
      <div>
        <h2>${s}</h2>
        <p class="muted">${n}</p>
      </div>
      <p class="clock">${e==="countdown"||e==="playing"?rn(nr(t)):u}</p>
      ${As(t,[...wi(t),...Vr(t),...je(t)])}
    </section>`}function gl(t){let{people:e,class:s}=t.views,{phase:n,hand:o}=s;if(n==="ended")return["The class has ended",a`Its downloads are under <a href="#results">Results</a>.`];if(P(t.views)||q(t.views).length)return bl(t);if(o?.paused)return[`${dt(o)} is paused`,o.paused.message];if(o&&n==="countdown")return[`Dealing ${dt(o).toLowerCase()}`,"Phones are waking up."];if(o&&n==="playing"){let p=we(t.views),b=p.filter(T=>T.state==="playing").length,k=`${b===p.length?"":`${b} of `}${y(p.length,"table")}`,w=s.after_bell?` \xB7 next: ${Fn(s.after_bell)}`:"";return[`${dt(o)} is being played`,`${Fn(o)} \xB7 ${k} trading${w}`]}let r=G(t.views).filter(p=>!p.sitting_out),i=r.filter(p=>p.ready).length,[l,c]=[e.usual_seconds,e.longest_seconds].map(p=>rn(p*1e3)),d=l===c?`${l} a hand`:`usually ${l} a hand, ${c} at most`,h=r.length?`${E(i)} of ${E(r.length)} ready`:"Waiting for students",f=o?.struck?"was struck":o?.void?"was voided":"is over";return[`${o?`${dt(o)} ${f} \xB7 `:""}${h}`,a`Next: <a href="#rules">${Fn(s)}</a> · ${d}`]}function bl(t){let{hosted_tables:e,class:s}=t.views,{dealing:n,hands_each:o}=s.settings,r=q(t.views).length,{paused:i,tables:l}=e;if(i?.reason==="instructor")return["Every table is paused",i.message];if(i)return["Some hands are paused",`${i.message} Whoever dealt can carry on, or you can resume them all.`];if(n==="instructor")return[`${y(r,"table")} still playing`,"You can deal after the last bell, or close them under Class."];let c=G(t.views).filter(p=>!p.bot),d=c.filter(p=>p.hands_played>=(o??1)).length,h=(p,b,k,w)=>b?`${E(p)} of ${E(b)} ${k}`:w,f=n==="alone"?`On your own \xB7 ${h(d,c.length,o?"finished":"have played","waiting for students")}`:`Open tables \xB7 ${h(r,l.length,"playing","none is open")}`,m=[`${y(s.finished_hands.length,"hand")} played`,...er(t.views)].join(" \xB7 ");return[f,a`<a href="#rules">${s.rules.name}</a> · ${m}`]}function Fn({rules:t,split:e}){return e?`${t.name} against ${e.name}`:t.name}function ki(t){ls(t,t.views.class.code,cs);let e=g.report,s=t.views.class.rehearsal?"This is a rehearsal, so nobody in it gets a grade.":"";return a`
    <p class="problem" role="alert">${g.problem||s||u}</p>
    ${e?a`
          <div class="roster">
            <div class="stack">${fs(t,e)} ${Br(t,e)} ${yl(t)}</div>
            <div class="stack">${hs(t,e)} ${ps(t,e)}</div>
          </div>`:a`<p class="muted" role="status">Counting who took part…</p>`}`}function yl(t){return t.views.console.courses.length?u:a`
    <section class="card spread wrapping" aria-label="A course">
      <p class="muted">Will these students play again? A course keeps one roster and one grade for the term.</p>
      ${Ie(t,"Make a course")}
    </section>`}var $l={question:"Sign out all other browsers?",detail:"This one stays signed in. Assistants are signed out too, and links that have not been used yet stop working.",yes:"Sign them out"};function xi(t){let s=a`
    <form class="field" method="post" action="/console/sign-out-others" @submit=${n=>{let o=n.target;n.preventDefault(),$(t,$l,()=>o.submit())}}>
      <button>Sign out other browsers</button>
    </form>`;return a`
    <div class="card field">
      <b>Sign-ins</b>
      <span class="muted">A browser stays signed in for a year, even on a lecture hall's computer.</span>
      ${_s(t)}
      ${t.views.console.is_owner?s:u}
    </div>`}function Ai(t){let{settings:e}=t.views.class,s=o=>t.send({type:"configure",...o},K),n=(o,r,i,l=u)=>a`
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
      ${n("programs","Programs",[[!1,"No programs: any that have joined are removed"],[!0,"Students may bring bots that they have written"]],e.programs?wl(t):u)}
      ${xi(t)}
      ${vl(t)}
    </div>`}function wl(t){return a`
    <div class="field program-command">
      <span>Give them this to run on their own computers:</span>
      <code>pit bot my_bot.py:MyBot --join ${t.views.join.url}</code>
      <span class="muted">A program is labelled, moves at the bots' pace and gets no grade.</span>
    </div>`}function vl(t){if(!t.views.console.folders)return u;let{open:e,others:s}=t.views.console.folders;return a`
    <div class="card field folders">
      <b>Where your classes are kept</b>
      <code>${e}</code>
      <span class="muted">To back them up, stop Pit and copy this folder.</span>
      ${s.map(n=>a`
          <span>Another copy of Python has left classes in this folder. To see them, start Pit with it as <code>--data</code>.</span>
          <code>${n}</code>`)}
    </div>`}function Ti(t,e){let s="",n=!1,o={place:""},r=t.views.class.code,i=async(c,d)=>{(await t.send({...c,student:e},{done:d})).ok&&t.show(null)},l=async()=>{s=(await t.send({type:"issue_code",student:e})).one_time_code??""};t.show(()=>{let c=t.views.people.students[e];if(!c||t.views.class.code!==r)return A(t,"Another class is open now",u);s&&(n||=c.away);let d=a`
      <p class="code">${Zt(s)}</p>
      <p class="muted">On the new phone they scan the QR code and tap “I have a rejoin code”. It works once, for whoever types it first.</p>`,h=L(t.views)||q(t.views).some(({number:p})=>p===c.table),f=t.views.class.settings.dealing==="alone",m=c.away&&c.table&&!c.bot&&h&&!f;return A(t,c.name+es(c.bot),a`
        <p class="muted">Bank ${Pe(c.bank_cents)}${c.rank?`, ${Qo(c.rank)}`:""}</p>
        <p class="problem" role="alert">${t.problem||u}</p>
        <form class="inline-form" @submit=${D(({name:p})=>i({type:"rename",name:p},"Renamed."))}>
          <label class="field">
            New name
            <input name="name" placeholder="Leave empty for a made-up name" maxlength=${t.views.class.max_name_length} autocomplete="off">
          </label>
          <button>Rename</button>
        </form>
        ${_l(t,c,i,o)}
        ${c.bot?u:a`<button @click=${l}>Get a code for a new phone</button>`}
        ${s?d:u}
        ${n&&!c.away?a`<p role="status"><span class="tag">✓ They are connected again</span></p>`:u}
        ${m?a`<button @click=${()=>i({type:"hand_to_bot"},"A bot has the seat. This hand will not count for them.")}>
                Let a bot finish this hand
              </button>`:u}
        <div class="row">${kl(t,c,i)}</div>`)})}function _l(t,e,s,n){let{next_tables:o,students:r,largest_table:i,one_pit:l}=t.views.people,c=o.filter(w=>!w.students.includes(e.id));if(l||t.views.class.phase==="ended"||P(t.views)||c.length===o.length)return u;let d=(w,T)=>({place:JSON.stringify(w),label:T}),h=c.map(({number:w,students:T})=>({number:w,seats:[...T.length<i?[d({table:w},`Join table ${w}`)]:[],...T.map(J=>d({swap_with:J},`Swap with ${r[J].name}`))]})),f=d({table:null},"A new table"),m=[f,...h.flatMap(({seats:w})=>w)].some(({place:w})=>w===n.place),p=({place:w,label:T})=>a`<option value=${w} .selected=${W(w===n.place)}>${T}</option>`,b=w=>{n.place=x(w).value},k=D(({place:w})=>s({type:"move",...JSON.parse(w)},"Moved, from the next deal on."));return a`
    <form class="inline-form" @submit=${k}>
      <label class="field">
        Seat at the next deal
        <select name="place" required @change=${b}>
          <option value="" .selected=${W(!m)}>Choose a seat</option>
          ${v(h,({number:w})=>w,({number:w,seats:T})=>a`<optgroup label="Table ${w}">${v(T,({place:J})=>J,p)}</optgroup>`)}
          ${p(f)}
        </select>
      </label>
      <button>Move</button>
    </form>`}function kl(t,{name:e,status:s,bot:n},o){let r=n&&n!=="program";if(s==="banned")return a`<button @click=${()=>o({type:"remove"},"They may join again.")}>Lift the ban</button>`;let i=(l,c,d)=>a`<button @click=${()=>$(t,{question:`${l} ${e}?`,detail:c,yes:l},()=>o({type:"remove",ban:d},""))}>${l}</button>`;return[s==="in"?i("Remove",r?"It gets no seat at the next deal.":"They stop trading at once, and may join again.",!1):u,r?u:i("Ban",n?"It cannot join again. To keep out a renamed copy too, lock joining or turn programs off.":"Their browser cannot join again. To keep out another browser too, lock joining.",!0)]}var xl=10,Al=["away","idle","not ready"],Tl={tables:"Students scan the QR code, then open a table or join one. Its host deals.",alone:"Students open the link, and deal their own hands against bots."},qn="",xe="";function Si(t){let{people:e,class:s}=t.views;if(!Object.keys(e.students).length)return Ss(t)?a`<p class="muted">Nobody has joined yet. ${Tl[s.settings.dealing]}</p>`:El(t);let n=G(t.views).map(c=>Hn(t,c));n.includes(xe)||(xe="");let o=c=>`${c.name}
${t.views.console.hidden_names[c.id]??""}`.toLowerCase().includes(qn.trim().toLowerCase())&&(!xe||Hn(t,c)===xe),r=[...Ss(t)?Ol(t):Cl(t),Rl(t)].map(c=>({...c,students:c.students.filter(o)})).filter(c=>c.students.length),i=c=>{qn=x(c).value,t.draw()},l=()=>t.send({type:"reshuffle"},{done:"Reshuffled, from the next deal on."});return a`
    <section class="stack">
      <div class="spread wrapping">
        <div class="row headcount">
          <h2>${y(n.length,"player")}</h2>
          ${Al.map(c=>Sl(t,c,n))}
        </div>
        <div class="row class-tools">
          <input type="search" aria-label="Find a student" placeholder="Find a student" .value=${qn} @input=${i}>
          ${e.one_pit||Ss(t)?u:a`<button ?disabled=${s.phase==="ended"} @click=${l}>Reshuffle</button>`}
          ${Ss(t)?u:a`<button ?disabled=${s.phase==="ended"} @click=${()=>t.send({type:"add_bots"})}>Add a bot</button>`}
        </div>
      </div>
      <div class="tables">${v(r,({title:c})=>c,c=>Pl(t,c))}</div>
      ${r.length?u:a`<p class="muted">Nobody has a name like that.</p>`}
    </section>`}function Sl(t,e,s){let n=s.filter(r=>r===e).length;return n?a`<button class="filter" aria-pressed=${xe===e} @click=${()=>{xe=xe===e?"":e,t.draw()}}>${E(n)} ${e}</button>`:u}function El(t){return a`
    <section class="card stack empty">
      <h2>Nobody has joined yet</h2>
      <p>Students scan the QR code, and are seated as they come.</p>
      <p>Then deal hand by hand, or let a <a href="#lessons">lesson plan</a> lead you through the class.</p>
      <p class="muted">For a club or a make-up, let students deal their own hands, under <a href="#settings">Settings</a>.</p>
      <h3>First time?</h3>
      <p>Bots can stand in for a class. Join them on your own phone, or just watch.</p>
      <div class="row">${os(t)}</div>
    </section>`}function Cl(t){let{people:e,class:s}=t.views,n=Object.values(e.students),o=s.phase==="playing",r=o?we(t.views).map(({number:d,players:h,state:f,side:m,matched:p},b,k)=>{let w=n.filter(U=>U.table===d),T=!p&&k.some(U=>U.matched),J=f!=="playing"?f:T?"unmatched":"";return{title:`Table ${d}`,side:m,note:J,students:w,bots:h.length-w.length}}):e.next_tables.map(({number:d,students:h,bots:f})=>({title:`Table ${d}`,side:e.next_sides[d],students:h.map(m=>e.students[m]),bots:f})),i=new Set(r.flatMap(d=>d.students)),c=n.filter(d=>!i.has(d)).filter(d=>d.status==="in");return o?[...r,{title:s.hand?.final==="leaders"?"Watching the final":"Not in this hand",students:c}]:[...r,{title:"Sitting the next hand out",students:c.filter(d=>d.sitting_out)},{title:"Away, so not seated",students:c.filter(d=>!d.sitting_out)}]}function Ss(t){return t.views.class.settings.dealing!=="instructor"||q(t.views).length>0}function Ol(t){let{hosted_tables:e,class:s}=t.views,n=G(t.views);return s.settings.dealing==="alone"?[{title:"Students",students:n}]:[...e.tables.map(o=>({title:`Table ${o.number}`,note:o.phase==="lobby"?"":"playing",students:n.filter(r=>r.table===o.number),close:()=>Nl(t,o)})),{title:"At no table",students:n.filter(o=>!o.table)}]}function Nl(t,{number:e,host:s}){$(t,()=>{let o=t.views.hosted_tables.tables.find(l=>l.number===e&&l.host===s);if(!o)return`Table ${e} has closed, or has another host by now.`;let i=`${o.phase==="lobby"?"":"Its hand is called off, and no money moves. "}Its players go back to the list of tables.`;return{question:`Close table ${e}?`,detail:i,yes:"Close the table"}},()=>t.send({type:"close_table",table:e,host:s}))}function Rl(t){return{title:"Out of the class",students:Object.values(t.views.people.students).filter(s=>s.status!=="in")}}function Pl(t,{title:e,side:s,note:n,students:o,bots:r,close:i}){return a`
    <section class="card group ${o.length>xl?"crowd":""}">
      <div class="spread"><h3>${e} ${s?a`<span class="tag">Side ${s}</span>`:u}</h3><span class="muted">${n}</span></div>
      ${v(o,({id:l})=>l,l=>{let c=Hn(t,l);return a`
          <button class="student" @click=${()=>Ti(t,l.id)}>
            <bdi>${l.name}</bdi>
            ${l.bot==="program"?a`<span class="tag">program</span>`:u}
            <span class="state ${c.replace(" ","-")}">${c}</span>
          </button>`})}
      ${r?a`<p class="muted">and ${y(r,"bot")} to fill the table</p>`:u}
      ${i?a`<button class="quiet" @click=${i}>Close ${e.toLowerCase()}</button>`:u}
      ${Il(t,o)}
    </section>`}function Il(t,e){let s=t.views.console.hidden_names,n=e.filter(({id:o})=>s[o]).map(({id:o,name:r})=>a`<p>${r} was <b><bdi>${s[o]}</bdi></b></p>`);return n.length?a`<details><summary>Who they were</summary>${n}</details>`:u}function Hn(t,{id:e,status:s,bot:n,away:o,idle:r,ready:i,sitting_out:l,table:c,hands_played:d}){let{phase:h,settings:f}=t.views.class,m=t.views.hosted_tables.tables.find(({number:b})=>b===c),p=m?m.phase!=="lobby":h==="playing";return s!=="in"?s:n&&n!=="program"?"bot":f.dealing==="alone"?p?"playing":y(d,"hand"):o?"away":p?r?"idle":"":f.dealing==="tables"&&(!m||m.host===e)?m?"host":"":l?"sitting out":i?"ready":"not ready"}var Un={class:{label:"Class",draw:t=>a`<div class="columns"><div class="stack">${jr(t)}${Si(t)}</div>${Gr(t)}</div>`},lessons:{label:"Lessons",draw:oi},rules:{label:"Rules",draw:$i},results:{label:"Results",draw:kr},roster:{label:"Roster",draw:ki},course:{label:"Course",draw:Fr},settings:{label:"Settings",draw:Ai},past:{label:"All classes",draw:Ar}},Ei=new Qt("console",Bl);ii(Ei);addEventListener("hashchange",()=>Ei.draw());function Bl(t){let e=t.views.class,{courses:s,course:n,is_owner:o}=t.views.console;yr(e.code,!o);let r=Object.keys(Un).filter(h=>({roster:!n,course:s.length})[h]??!0),i=location.hash==="#roster"&&n?"#course":location.hash,l=r.find(h=>i===`#${h}`)??"class",c=[s.find(({code:h})=>h===n)?.title,e.settings.title].filter(Boolean).join(" \xB7 "),d=t.dialog?null:t.notice;return a`
    <header class="bar">
      <h1>Pit <span>${c||"console"} · ${e.code}</span></h1>
      <a class="button" href="/projector/${e.code}" target=${ue}>${Be?"Back to":"Open"} the projector</a>
    </header>
    <main class="stack">
      ${xr(t)}
      ${ri(t)??_i(t)} ${dr(t)} ${gr(t)}
      ${l==="class"||l==="lessons"?Wr(t):u}
      <nav class="tabs" aria-label="Sections">
        ${v(r,h=>h,h=>a`<a href="#${h}" aria-current=${h===l?"page":"false"}>${Un[h].label}</a>`)}
      </nav>
      ${Un[l].draw(t)}
    </main>
    <p class="toast ${d?.kind??""}" role="status">${d?.text??u}</p>`}
