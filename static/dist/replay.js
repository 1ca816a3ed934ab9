var he=Object.defineProperty;var St=(e,t)=>{for(var s in t)he(e,s,{get:t[s],enumerable:!0})};function f(e){return`${e<0?"\u2212":""}${Math.abs(e).toLocaleString("en")}`}function N(e){return`${e>0?"+":""}${f(e)}`}function C(e){let t=e%100?2:0,s=(Math.abs(e)/100).toLocaleString("en",{minimumFractionDigits:t});return`${e<0?"\u2212":""}$${s}`}function et(e){return`${e>0?"+":""}${C(e)}`}function v(e){let t=Math.max(0,Math.ceil(e/1e3));return`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}function A(e,t){return t===null?"someone":e[t].bot?`${e[t].name} (bot)`:e[t].name}var lt=globalThis,Tt=e=>e,F=lt.trustedTypes,Et=F?F.createPolicy("lit-html",{createHTML:e=>e}):void 0,Ot="$lit$",_=`lit$${Math.random().toFixed(9).slice(2)}$`,It="?"+_,ue=`<${It}>`,S=document,P=()=>S.createComment(""),L=e=>e===null||typeof e!="object"&&typeof e!="function",ct=Array.isArray,me=e=>ct(e)||typeof e?.[Symbol.iterator]=="function",st=`[ 	
\f\r]`,H=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Nt=/-->/g,Ct=/>/g,k=RegExp(`>|${st}(?:([^\\s"'>=/]+)(${st}*=${st}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Ht=/'/g,Pt=/"/g,Bt=/^(?:script|style|textarea|title)$/i,pt=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),c=pt(1),fe=pt(2),ss=pt(3),O=Symbol.for("lit-noChange"),m=Symbol.for("lit-nothing"),Lt=new WeakMap,M=S.createTreeWalker(S,129);function Dt(e,t){if(!ct(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Et!==void 0?Et.createHTML(t):t}var $e=(e,t)=>{let s=e.length-1,n=[],r,o=t===2?"<svg>":t===3?"<math>":"",a=H;for(let l=0;l<s;l++){let i=e[l],d,u,p=-1,$=0;for(;$<i.length&&(a.lastIndex=$,u=a.exec(i),u!==null);)$=a.lastIndex,a===H?u[1]==="!--"?a=Nt:u[1]!==void 0?a=Ct:u[2]!==void 0?(Bt.test(u[2])&&(r=RegExp("</"+u[2],"g")),a=k):u[3]!==void 0&&(a=k):a===k?u[0]===">"?(a=r??H,p=-1):u[1]===void 0?p=-2:(p=a.lastIndex-u[2].length,d=u[1],a=u[3]===void 0?k:u[3]==='"'?Pt:Ht):a===Pt||a===Ht?a=k:a===Nt||a===Ct?a=H:(a=k,r=void 0);let h=a===k&&e[l+1].startsWith("/>")?" ":"";o+=a===H?i+ue:p>=0?(n.push(d),i.slice(0,p)+Ot+i.slice(p)+_+h):i+_+(p===-2?l:h)}return[Dt(e,o+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},I=class e{constructor({strings:t,_$litType$:s},n){let r;this.parts=[];let o=0,a=0,l=t.length-1,i=this.parts,[d,u]=$e(t,s);if(this.el=e.createElement(d,n),M.currentNode=this.el.content,s===2||s===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(r=M.nextNode())!==null&&i.length<l;){if(r.nodeType===1){if(r.hasAttributes())for(let p of r.getAttributeNames())if(p.endsWith(Ot)){let $=u[a++],h=r.getAttribute(p).split(_),g=/([.?@])?(.*)/.exec($);i.push({type:1,index:o,name:g[2],strings:h,ctor:g[1]==="."?rt:g[1]==="?"?ot:g[1]==="@"?it:E}),r.removeAttribute(p)}else p.startsWith(_)&&(i.push({type:6,index:o}),r.removeAttribute(p));if(Bt.test(r.tagName)){let p=r.textContent.split(_),$=p.length-1;if($>0){r.textContent=F?F.emptyScript:"";for(let h=0;h<$;h++)r.append(p[h],P()),M.nextNode(),i.push({type:2,index:++o});r.append(p[$],P())}}}else if(r.nodeType===8)if(r.data===It)i.push({type:2,index:o});else{let p=-1;for(;(p=r.data.indexOf(_,p+1))!==-1;)i.push({type:7,index:o}),p+=_.length-1}o++}}static createElement(t,s){let n=S.createElement("template");return n.innerHTML=t,n}};function T(e,t,s=e,n){if(t===O)return t;let r=n!==void 0?s._$Co?.[n]:s._$Cl,o=L(t)?void 0:t._$litDirective$;return r?.constructor!==o&&(r?._$AO?.(!1),o===void 0?r=void 0:(r=new o(e),r._$AT(e,s,n)),n!==void 0?(s._$Co??=[])[n]=r:s._$Cl=r),r!==void 0&&(t=T(e,r._$AS(e,t.values),r,n)),t}var nt=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:n}=this._$AD,r=(t?.creationScope??S).importNode(s,!0);M.currentNode=r;let o=M.nextNode(),a=0,l=0,i=n[0];for(;i!==void 0;){if(a===i.index){let d;i.type===2?d=new B(o,o.nextSibling,this,t):i.type===1?d=new i.ctor(o,i.name,i.strings,this,t):i.type===6&&(d=new at(o,this,t)),this._$AV.push(d),i=n[++l]}a!==i?.index&&(o=M.nextNode(),a++)}return M.currentNode=S,r}p(t){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,s),s+=n.strings.length-2):n._$AI(t[s])),s++}},B=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,n,r){this.type=2,this._$AH=m,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=n,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=T(this,t,s),L(t)?t===m||t==null||t===""?(this._$AH!==m&&this._$AR(),this._$AH=m):t!==this._$AH&&t!==O&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):me(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==m&&L(this._$AH)?this._$AA.nextSibling.data=t:this.T(S.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:n}=t,r=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=I.createElement(Dt(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===r)this._$AH.p(s);else{let o=new nt(r,this),a=o.u(this.options);o.p(s),this.T(a),this._$AH=o}}_$AC(t){let s=Lt.get(t.strings);return s===void 0&&Lt.set(t.strings,s=new I(t)),s}k(t){ct(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,r=0;for(let o of t)r===s.length?s.push(n=new e(this.O(P()),this.O(P()),this,this.options)):n=s[r],n._$AI(o),r++;r<s.length&&(this._$AR(n&&n._$AB.nextSibling,r),s.length=r)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let n=Tt(t).nextSibling;Tt(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},E=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,n,r,o){this.type=1,this._$AH=m,this._$AN=void 0,this.element=t,this.name=s,this._$AM=r,this.options=o,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=m}_$AI(t,s=this,n,r){let o=this.strings,a=!1;if(o===void 0)t=T(this,t,s,0),a=!L(t)||t!==this._$AH&&t!==O,a&&(this._$AH=t);else{let l=t,i,d;for(t=o[0],i=0;i<o.length-1;i++)d=T(this,l[n+i],s,i),d===O&&(d=this._$AH[i]),a||=!L(d)||d!==this._$AH[i],d===m?t=m:t!==m&&(t+=(d??"")+o[i+1]),this._$AH[i]=d}a&&!r&&this.j(t)}j(t){t===m?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},rt=class extends E{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===m?void 0:t}},ot=class extends E{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==m)}},it=class extends E{constructor(t,s,n,r,o){super(t,s,n,r,o),this.type=5}_$AI(t,s=this){if((t=T(this,t,s,0)??m)===O)return;let n=this._$AH,r=t===m&&n!==m||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,o=t!==m&&(n===m||r);r&&this.element.removeEventListener(this.name,this,n),o&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},at=class{constructor(t,s,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){T(this,t)}};var ge=lt.litHtmlPolyfillSupport;ge?.(I,B),(lt.litHtmlVersions??=[]).push("3.3.3");var dt=(e,t,s)=>{let n=s?.renderBefore??t,r=n._$litPart$;if(r===void 0){let o=s?.renderBefore??null;n._$litPart$=r=new B(t.insertBefore(P(),o),o,void 0,s??{})}return r._$AI(e),r};var ht=new Map;function Rt(e,t){let s=JSON.stringify(t??null);try{sessionStorage.setItem(e,s),ht.delete(e)}catch{ht.set(e,s)}}function Ut(e){try{return JSON.parse(ht.get(e)??sessionStorage.getItem(e)??"null")}catch{return null}}var Ft="pit-projector-dark";function Wt(){return Ut(Ft)===!0}function zt(){Rt(Ft,!Wt()),ut()}function ut(){let e=frameElement?.ownerDocument.getElementById("dark")?.getAttribute("media");for(let t of[document,document.querySelector("iframe")?.contentDocument])t?.getElementById("dark")?.setAttribute("media",e??(Wt()?"all":"not all"))}var mt=!1,jt;function Kt(e){e!==mt&&(mt=e,Vt())}function Vt(){jt?.then(e=>e?.release()),jt=mt&&!document.hidden?navigator.wakeLock?.request("screen").catch(()=>null):void 0}document.addEventListener("visibilitychange",Vt);var gt={};St(gt,{market:()=>Me,proof:()=>Te,seats:()=>Se});function Yt(e,{name:t,order:s=0,look:n="up"}){return e===null?c`<span class="playing-card down" role="img" aria-label="face down"></span>`:c`
    <span class="playing-card ${n}" style="--order: ${s}">
      <b>${f(e)}</b>${t?c`<small>${t}</small>`:m}
    </span>`}import*as b from"./plot.js";var ft=class extends HTMLElement{constructor(){super(),this.current=null,this.observer=new ResizeObserver(()=>this.draw())}connectedCallback(){this.observer.observe(this)}disconnectedCallback(){this.observer.disconnect()}set spec(t){let s=this.current?.inputs;this.current=t,(!s||t.inputs.some((n,r)=>n!==s[r]))&&this.draw()}draw(){let{clientWidth:t,clientHeight:s}=this;if(!this.current||!t||!s)return;let n=Number.parseFloat(getComputedStyle(this).fontSize),r=this.current.options({width:t,height:s,em:n}),o=b.plot({width:t,height:s,style:"font: inherit; background: none",...r});o.setAttribute("aria-hidden","true"),this.replaceChildren(o)}};customElements.define("pit-chart",ft);function W(e,t,s){return c`<pit-chart role="img" aria-label=${e} .spec=${{options:s,inputs:t}}></pit-chart>`}function z(e,t,s){return c`
    <div class="unseen"><table>
      <caption>${e}</caption>
      <tr>${t.map(n=>c`<th scope="col">${n}</th>`)}</tr>
      ${s.map(n=>c`<tr>${n.map(r=>c`<td>${r}</td>`)}</tr>`)}
    </table></div>`}var be=.62,ve=7,Ae=[5,10,15,30,60,120,300,600,900].map(e=>e*1e3);function qt(e){return be*Math.max(0,...e.map(t=>t.length))}function j(e,{height:t,em:s},n){let r=Math.max(2,Math.min(5,t/s/3)),o=b.scaleLinear().domain(xe(e)).nice(r),a=o.ticks(r).filter(i=>n||Number.isInteger(i)),l=n??f;return{domain:o.domain(),marginLeft:s*(1+Math.max(1.4,qt(a.map(i=>l(i))))),marks:[b.gridY(a,{stroke:"var(--line)",strokeOpacity:1}),b.axisY(a,{tickFormat:l,tickSize:0,tickPadding:s*.6,fill:"var(--muted)",label:null})]}}function K(e,t,s,n=""){let r={tickSize:0,tickPadding:s*.8,fill:"var(--muted)"};return b.axisX(e,{...r,tickFormat:t,label:n||null,labelAnchor:"center",labelArrow:!1})}function Gt(e,t){let s=Math.min(ve-1,t/(qt([v(e)])+1.5)),n=Ae.find(r=>e/r<=s)??e;return Array.from({length:Math.floor(e/n)+1},(r,o)=>o*n)}function xe(e){let[t,s]=[Math.min(...e),Math.max(...e)];return t<s?[t,s]:[t-1,s+1]}var ye=1e3,_e=4;function Jt({film:{facts:e},frame:t,lengthMs:s,faceUp:n,seat:r}){let o=Math.ceil(e.trades.length/ye),a=e.trades.filter((h,g)=>g<t.trades&&(g%o===0||g===t.trades-1)),l=r===null?e.public:e.seats[r].proved,i=[...e.round_starts_ms,Math.max(s,1e3)],d=l.slice(0,t.round).map(({mean:h},g)=>({mean:h,from:i[g],to:i[g+1]})),u=[e,t.trades,t.round,n,r],p=W("Trade prices over time",u,h=>{let{width:g,em:y}=h,Z=new Set([...e.trades.map(({price:tt})=>tt),...l.map(({mean:tt})=>tt)]);n&&Z.add(e.value);let Q=j([Math.min(...Z)-1,Math.max(...Z)+1],h);return{margin:y*.6,marginLeft:Q.marginLeft,marginBottom:y*2,marginRight:y*1.5,x:{domain:[0,i[i.length-1]],axis:null},y:{domain:Q.domain,axis:null},marks:[Q.marks,K(we(i,_e*y/g),v,y),b.ruleX(e.round_starts_ms.slice(1,t.round),{stroke:"var(--edge)"}),b.dot(a,{x:"ms",y:"price",r:y/(a.length>200?7:4),fill:"var(--ink)",fillOpacity:.7}),b.ruleY(n?[e.value]:[],{stroke:"var(--ink)",strokeWidth:y/8,strokeDasharray:`${y/3}`}),b.ruleY(d,{y:"mean",x1:"from",x2:"to",stroke:"var(--felt-text)",strokeWidth:y/5})]}}),$=a.slice(-100).map(h=>[v(h.ms),f(h.price)]);return c`
    ${p}${z("The latest trades",["Time","Price"],$)}
    <p class="key muted">
      <span>● trades</span>
      <span><i class="proved"></i> ${r===null?"public value":"value to the player"}</span>
      ${n?c`<span><i></i> the sum</span>`:m}
    </p>`}function we(e,t){let s=[e[0]];for(let n of e)n-s[s.length-1]>=t*e[e.length-1]&&s.push(n);return s}function $t({bids:e,asks:t},s,n){let r=s==="bid"?e:t,o=Math.max(...[...e,...t].map(l=>l.lots)),a=r.map(({price:l,lots:i})=>c`
      <li class=${l===n?"own-level":""} style="--share: ${100*i/o}%">
        <b>${f(l)}</b> <span>×${f(i)}</span>
      </li>`);return c`
    <div class="depth ${s}s">
      <p class="muted">${s==="bid"?"Buyers":"Sellers"}</p>
      ${a.length?c`<ol class="plain-list">${a}</ol>`:c`<p class="muted">none</p>`}
    </div>`}var Xt=8,ke=3;function Me(e){let{film:t,frame:s,faceUp:n,over:r}=e,o=t.facts.centre.map((a,l)=>{let i=r||l<s.round-1;return Yt(i||n?a:null,{look:i?"up":"peeked"})});return c`
    <div class="centre">
      <b>Round ${s.round}</b>
      <div class="cards-in-play crowded" role="group" aria-label="Centre cards">${o}</div>
      <b>Sum ${n?f(t.facts.value):"?"}</b>
    </div>
    ${Jt(e)}
    <div class="quoted">${s.book?He(s.book):Ce(e)}</div>`}function Se(e){let{film:t,frame:s,faceUp:n,over:r,seat:o}=e,a=Ne(e),l=a.map(i=>{let{cards:d,bank_cents:u,profit_cents:p}=t.facts.seats[i],{position:$,cash_cents:h}=s.seats[i];return c`
      <tr class=${i===o?"chosen":""}>
        <th scope="row" class="clipped" dir="auto">${A(t.players,i)}</th>
        <td>${n||i===o?Ee(d):"?"}</td>
        <td>${N($)}</td>
        <td class="money">${et(r?p:h)}</td>
        <td class="money">${C(u+(r?p:0))}</td>
      </tr>`});return c`
    <table class="positions">
      <tr>
        <th scope="col">${a.length<s.seats.length?`${a.length} of ${s.seats.length}`:"Player"}</th>
        <th scope="col">${t.rules.cards_each>1?"Hand":"Card"}</th>
        <th scope="col">Lots</th>
        <th scope="col" class="money">${r?"Profit":"Cash"}</th>
        <th scope="col" class="money">Bank</th>
      </tr>
      ${l}
    </table>`}function Te({film:e,frame:t},s){let{cards:n,proved:r}=e.facts.seats[s],{mean:o,sd:a}=r[t.round-1],l=e.facts.public[t.round-1].mean,i=n.length&&!e.rules.open_hands?`their ${n.map(f).join(", ")} and the cards face up, which alone gave ${f(l)}`:`the cards face up${n.length?"":", as they had no card"}`;return c`
    <p>An expected sum of <b class="expected">${f(o)}</b>${a?`, give or take ${f(a)}`:""}</p>
    <p class="muted">From ${i}. It ignores what prices gave away.</p>`}function Ee(e){return e.length?f(e.reduce((t,s)=>t+s)):"none"}function Ne({film:e,frame:t,seat:s,over:n}){let r=[...t.seats.keys()];if(r.length<=Xt)return r;let o=n?void 0:e.facts.trades[t.trades-1],a=i=>n?e.facts.seats[i].profit_cents:Math.abs(t.seats[i].position);r.sort((i,d)=>a(d)-a(i));let l=[s,o?.buyer,o?.seller].filter(i=>typeof i=="number");return[...new Set([...l,...r])].slice(0,Xt)}function Ce({film:e,frame:{market:t}}){return t?c`
    <p class="two-sided">
      <b class="buying">${f(t.bid)}</b> ${t.bid<0?"to":"\u2013"} <b class="selling">${f(t.ask)}</b>
    </p>
    <p class="muted clipped">${t.open?"Open":"Closed"}, made by ${A(e.players,t.maker)}</p>`:c`<p class="muted">No market yet this round</p>`}function He(e){if(!e.bid.length&&!e.ask.length)return c`<p class="muted">No orders are waiting</p>`;let[t,s]=[e.bid,e.ask].map(n=>n.slice(0,ke).map(([r,o])=>({price:r,lots:o})));return c`<div class="depths">${$t({bids:t,asks:s},"bid")}${$t({bids:t,asks:s},"ask")}</div>`}var vt={};St(vt,{market:()=>Ue,proof:()=>We,seats:()=>Fe});var w=["spades","clubs","hearts","diamonds"],bt={spades:"M50 0C40 20 6 38 6 61c0 13 10 21 21 21 8 0 15-4 19-10-1 12-5 21-13 28h34c-8-7-12-16-13-28 4 6 11 10 19 10 11 0 21-8 21-21C94 38 60 20 50 0z",clubs:"M50 1a22 22 0 0 0-17 36 22 22 0 1 0 13 31c-1 14-5 24-13 32h34c-8-8-12-18-13-32a22 22 0 1 0 13-31A22 22 0 0 0 50 1z",hearts:"M50 98C40 76 3 56 3 29 3 14 14 4 27 4c11 0 19 7 23 17C54 11 62 4 73 4c13 0 24 10 24 25 0 27-37 47-47 69z",diamonds:"M50 0C39 18 26 35 11 50c15 15 28 32 39 50 11-18 24-35 39-50C74 35 61 18 50 0z"};function Pe(e){return w["\u2660\u2663\u2665\u2666".indexOf(e)]}function D(e,{named:t=!1}={}){return c`<svg class="suit ${e}" viewBox="0 0 100 100" role="img" aria-label=${e} aria-hidden=${t}
    ><path d=${bt[e]}></path></svg>`}function Qt(e){return e.split("**").map((t,s)=>s%2?c`<b>${Zt(t)}</b>`:Zt(t))}function Zt(e){return e.split(/([♠♣♥♦](?:↔[♠♣♥♦])?)/).map((t,s)=>{if(s%2===0)return t;let n=[...t].map(r=>r==="\u2194"?"\u2194\uFE0E":D(Pe(r)));return c`<span class="figure">${n}</span>`})}var Le=20,[Oe,Ie]=[10,4e4];function ee(e,t,{small:s=!1}={}){return W("Trade prices over time, by suit",[e,t],n=>{let{em:r}=n,{axes:o,...a}=s?De(e):Be(e,t,n);return{margin:r*.6,...a,marks:[o,w.map(l=>Re(e,l,r,s))]}})}function Be(e,t,s){let{width:n,em:r}=s,{domain:o,marginLeft:a,marks:l}=j([0,Le,...e.map(i=>i.price)],s);return{marginLeft:a,marginBottom:r*2,marginRight:r*1.5,x:{domain:[0,t],axis:null},y:{domain:o,axis:null},axes:[l,K(Gt(t,(n-a)/r),v,r)]}}function De(e){return{x:{domain:[0,Math.max(Ie,...e.map(t=>t.ms))],axis:null},y:{domain:[0,Math.max(Oe,...e.map(t=>t.price))],axis:null},axes:[]}}function Re(e,t,s,n){let r=e.filter(l=>l.suit===t),o=t==="hearts"||t==="diamonds"?"var(--red-suit)":"var(--ink)",a=s*(n?.75:.95);return[b.line(r,{x:"ms",y:"price",stroke:o,strokeOpacity:n?1:.4,strokeWidth:s/10,strokeDasharray:t==="spades"||t==="diamonds"?`${s/5} ${s/4}`:void 0}),b.dot(n?r.slice(-1):r,{x:"ms",y:"price",render:(l,i,{x:d=[],y:u=[]})=>{let p=te("g",{fill:o});for(let $ of l){let h=`translate(${d[$]-a/2} ${u[$]-a/2}) scale(${a/100})`;p.append(te("path",{d:bt[t],transform:h}))}return p}})]}function te(e,t){let s=document.createElementNS("http://www.w3.org/2000/svg",e);for(let[n,r]of Object.entries(t))s.setAttribute(n,r);return s}function Ue({film:e,frame:t,lengthMs:s,faceUp:n}){let r=e.facts.trades.slice(0,t.trades),o=r.map(a=>[v(a.ms),a.suit,a.price]);return c`
    ${ee(r,Math.max(s,1e3))} ${z("Trades",["Time","Suit","Price"],o)}
    <div class="by-suit quotes">
      ${w.map(a=>{let{bid:l,offer:i}=t.quotes[a],d=n&&a===e.facts.goal;return c`
          <div class=${d?"goal":""}>
            <p>${D(a)}${d?c` <b>goal</b>`:m}</p>
            <p class="prices">
              <b class="buying">${l?.price??"\u2013"}</b> / <b class="selling">${i?.price??"\u2013"}</b>
            </p>
            <p class="muted">bid/offer</p>
          </div>`})}
    </div>`}function Fe({film:e,frame:t,faceUp:s,seat:n}){let{dealt:r,goal:o,insider:a}=e.facts,l=i=>s&&i===o?"goal":"";return c`
    <table class="seats">
      <tr>
        <th scope="col">${s?"Cards held":"Bought \u2212 sold"}</th>
        ${w.map(i=>c`<th scope="col" class=${l(i)}>${D(i)}</th>`)}
        <th scope="col" class="money">Bank</th>
      </tr>
      ${t.seats.map(({cards:i,bank_cents:d},u)=>c`
          <tr class=${u===n?"chosen":""}>
            <th scope="row" class="clipped" dir="auto">
              ${s&&u===a?c`<span class="tag">insider</span> `:m}${A(e.players,u)}
            </th>
            ${w.map(p=>c`<td class=${l(p)}>${s?i[p]:N(i[p]-r[u][p])}</td>`)}
            <td class="money">${C(d)}</td>
          </tr>`)}
    </table>`}function We({film:e,frame:t},s){let{proved:n}=t.seats[s];return c`
    <div class="by-suit chances">
      ${w.map(r=>c`
          <div style="--chance: ${n[r]*100}%">
            <p>${D(r)} <b>${je(n[r])}</b></p>
            <p class="muted">dealt ${e.facts.dealt[s][r]}</p>
          </div>`)}
    </div>
    <p class="muted">The chance of each goal, from ${ze(e,s)}. It ignores what prices gave away.</p>`}function ze({rules:e,facts:t},s){if(e.open_hands)return"the open hands";let n=s===t.insider;return e.anonymous?n?"their hand and their tip":"their hand alone, as trading was anonymous":`their hand${n?", their tip":""} and the cards that others had sold`}function je(e){let t=Math.round(e*100);return t===0&&e>0?"<1%":t===100&&e<1?">99%":`${t}%`}var se={cardsum:gt,figgie:vt};function ne(e,t){return t.reduce((s,n)=>{let r=n.path.split("/").map(o=>o.replaceAll("~1","/").replaceAll("~0","~"));return re(s,r.slice(1),n)},e)}function re(e,[t,...s],n){if(t===void 0)return n.value;if(Array.isArray(e)&&t==="-")return[...e,n.value];let r=Array.isArray(e)?[...e]:{...e};return n.op==="remove"&&!s.length?delete r[t]:r[t]=re(e[t],s,n),r}var At=document.documentElement.dataset.bundle;function oe(){dispatchEvent(new Event("incomplete"))}var Ke=3e3;async function ie(e,t){for(;t();){let s=await fetch(e).catch(()=>null);if((s?.headers.get("Pit-Bundle")??At)!==At)return oe(),null;let n=await s?.json().catch(()=>null);if(s&&s.status!==202&&t()){if(s.ok&&n)return n;throw new Error(n?.message??"Pit could not work this out. The window that it runs in says why.")}await Ve(n?.retry_ms??Ke)}return null}function Ve(e){return new Promise(t=>setTimeout(t,e*(.25+1.5*Math.random())))}async function ae(e,t){let s=`/replay/${document.documentElement.dataset.code}/film.json?${e}`,n=await ie(s,t),r={trades:0};for(let o of n?.steps??[])o.frame=ne(r,o.patch),o.traded=o.frame.trades>r.trades,r=o.frame;return n}var V=[1,4,16],Y=class{constructor(t,s){this.steps=t,this.onMove=s,this.index=0,this.ms=0,this.speed=V[1],this.timer=0}get step(){return this.steps[this.index]}get lengthMs(){return this.steps[this.steps.length-1].ms}get over(){return this.index===this.steps.length-1}get playing(){return this.timer!==0}goTo(t){this.index=Math.max(0,Math.min(t,this.steps.length-1)),this.ms=this.step.ms,this.pause()}seek(t){let s=this.steps.findIndex(n=>n.ms===t&&n.traded);this.goTo(s>=0?s:this.latestAt(t))}toTrade(t){let s=this.index+t;for(;this.steps[s]&&!this.steps[s].traded;)s+=t;this.goTo(s)}toggle(){if(this.playing)return this.pause();this.over&&this.goTo(0),this.timer=setInterval(()=>this.tick(),100),this.onMove()}pause(){clearInterval(this.timer),this.timer=0,this.onMove()}changeSpeed(){this.speed=V[(V.indexOf(this.speed)+1)%V.length],this.onMove()}tick(){this.ms=Math.min(this.ms+100*this.speed,this.lengthMs),this.index=this.latestAt(this.ms),this.over?this.pause():this.onMove()}latestAt(t){let s=this.steps.findIndex(n=>n.ms>t);return s<0?this.steps.length-1:s-1}};var G={ArrowRight:e=>e.goTo(e.index+1),PageDown:e=>e.goTo(e.index+1),ArrowLeft:e=>e.goTo(e.index-1),PageUp:e=>e.goTo(e.index-1),ArrowDown:e=>e.toTrade(1),ArrowUp:e=>e.toTrade(-1),Home:e=>e.goTo(0),End:e=>e.goTo(e.steps.length)," ":e=>e.toggle()},Ye={back:"M16 3 7 12l9 9 2-2-7-7 7-7z",forward:"m8 3 9 9-9 9-2-2 7-7-7-7z",farBack:"M19 3l-9 9 9 9 2-2-7-7 7-7zM4 4h3v16H4z",farForward:"m5 3 9 9-9 9-2-2 7-7-7-7zM17 4h3v16h-3z",play:"M6 3v18l15-9z",pause:"M5 4h5v16H5zM14 4h5v16h-5z"};function le(e,t){let s=(o,a,l,i="")=>c`
    <button class=${i} aria-label=${o} title=${o} @mousedown=${q} @click=${()=>G[l](e)}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${Ye[a]}></path></svg>
    </button>`,n=({target:o})=>e.goTo(Number(o.value)),r=`${v(e.ms)} of ${v(e.lengthMs)}`;return c`
    <footer class="transport">
      <p class="action ${e.step.traded?"traded":""}" role="status" aria-live=${e.playing?"off":"polite"}>
        <span>${qe(e.step.text,t)}</span>
      </p>
      <div class="buttons">
        ${s("Previous trade","farBack","ArrowUp")} ${s("Previous action","back","ArrowLeft")}
        ${e.playing?s("Pause","pause"," ","primary"):s("Play","play"," ","primary")}
        ${s("Next action","forward","ArrowRight")} ${s("Next trade","farForward","ArrowDown")}
        <button aria-label="Speed ${e.speed}×" @mousedown=${q} @click=${()=>e.changeSpeed()}>
          ${e.speed}×
        </button>
      </div>
      <input
        type="range" aria-label="Action" aria-valuetext=${r}
        max=${e.steps.length-1} .value=${String(e.index)} @input=${n}
      >
      <p class="figure muted">${r}</p>
    </footer>`}function q(e){e.preventDefault()}function qe(e,t){return e.split(/\{(\d+)\}/).map((s,n)=>n%2?c`<b class="clipped" dir="auto">${A(t,Number(s))}</b>`:Qt(s))}var Ge=400,xt=-1,x=null,R="",J=!1,wt=!1,ce={},yt=!1,pe=0,kt=!1;ut();Kt(!frameElement);addEventListener("keydown",Xe);addEventListener("pointerdown",()=>{kt=!0});X(Object.fromEntries(new URLSearchParams(location.search)));async function X(e){let{hand:t="",table:s="",ms:n,seat:r}=e;x?.head.pause(),[J,R,ce]=[!0,"",e],U();try{let o=await ae(new URLSearchParams({hand:`${t}`,table:`${s}`}),()=>e===ce);if(!o)return;x={film:o,game:se[o.game],head:new Y(o.steps,U),seat:o.players[Number(r)]?Number(r):null},Number(n)&&x.head.seek(Number(n))}catch(o){x=null,R=o.message}J=!1,U()}function U(){yt||(yt=!0,requestAnimationFrame(()=>{yt=!1,dt(x?Qe(x):Ze(),document.getElementById("app")),clearTimeout(pe),pe=setTimeout(Je,Ge)}))}function Je(){if(!x)return;let{film:e,head:t,seat:s}=x,n=`?hand=${e.hand}&table=${e.table}&ms=${t.ms}`;history.replaceState(null,"",s===null?n:`${n}&seat=${s}`)}function Xe(e){let{key:t,target:s}=e;if(kt=!1,!(e.ctrlKey||e.metaKey||e.altKey)){if(t==="Escape")return Mt();if(!(!x||s instanceof HTMLSelectElement||t===" "&&s instanceof HTMLButtonElement)){if(t.toLowerCase()==="h")de();else if(t.toLowerCase()==="l"&&!frameElement)zt();else if(t in G)G[t](x.head);else return;e.preventDefault()}}}function Mt(){frameElement?frameElement.dispatchEvent(new Event("close")):document.referrer.startsWith(location.origin)&&history.length>1?history.back():location.assign(`/debrief/${document.documentElement.dataset.code}`)}function de(){wt=!wt,U()}function Ze(){return c`
    <main class="sheet" role="status">
      <h1>${R?"Nothing to replay":"Preparing the replay\u2026"}</h1>
      <p>${R||"This takes a few seconds the first time."}</p>
      <div class="row">
        <button @click=${Mt}>Back</button>
        ${R&&location.search?c`<button @click=${()=>X({})}>Replay the latest hand</button>`:m}
      </div>
    </main>`}function Qe(e){let{film:t,game:s,head:n,seat:r}=e,{ms:o,lengthMs:a,over:l}=n,i=wt||t.rules.open_hands,d={film:t,frame:n.step.frame,ms:o,lengthMs:a,over:l,faceUp:i||l,seat:r},u=t.players.map((h,g)=>A(t.players,g)),p=`${t.rules_name}${t.practice?", practice":""}`,$=h=>{e.seat=h===xt?null:h,U()};return c`
    <div class="replay" aria-busy=${J}>
      <header>
        <h1 class="clipped">Replay <span class="muted">${J?"Preparing\u2026":p}</span></h1>
        <button class="leave" @click=${Mt}>Back</button>
        <div class="choices">
          ${_t("Hand",t.hands,t.hand,h=>X({hand:h}))}
          ${_t("Table",t.tables,t.table,h=>X({hand:t.hand,table:h}))}
          <button aria-pressed=${i} ?disabled=${t.rules.open_hands} @mousedown=${q} @click=${de}>
            Hidden cards
          </button>
        </div>
      </header>
      <main tabindex="0">
        <section class="card market" aria-label="Market">${s.market(d)}</section>
        <section class="card holdings" aria-label="Holdings">${s.seats(d)}</section>
        <section class="card proof">
          <h2>What one player could know</h2>
          ${_t("Player",[xt,...u.keys()],r??xt,$,h=>u[h]??"Choose a player")}
          ${r===null?c`<p class="muted">Choosing one shows their cards to whoever is watching.</p>`:s.proof(d,r)}
        </section>
      </main>
      ${le(n,t.players)}
    </div>`}function _t(e,t,s,n,r=o=>`${e} ${o}`){return c`
    <select aria-label=${e} @input=${({target:l})=>n(Number(l.value))} @change=${({target:l})=>kt&&l.blur()}>
      ${t.map(l=>c`<option value=${l} .selected=${l===s}>${r(l)}</option>`)}
    </select>`}
