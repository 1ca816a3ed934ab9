var re=Object.defineProperty;var wt=(e,t)=>{for(var s in t)re(e,s,{get:t[s],enumerable:!0})};function f(e){return`${e<0?"\u2212":""}${Math.abs(e).toLocaleString("en")}`}function C(e){return`${e>0?"+":""}${f(e)}`}function N(e){let t=e%100?2:0,s=(Math.abs(e)/100).toLocaleString("en",{minimumFractionDigits:t});return`${e<0?"\u2212":""}$${s}`}function et(e){return`${e>0?"+":""}${N(e)}`}function A(e){let t=Math.max(0,Math.ceil(e/1e3));return`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}function y(e,t){return t===null?"someone":e[t].bot?`${e[t].name} (bot)`:e[t].name}var lt=globalThis,kt=e=>e,W=lt.trustedTypes,Mt=W?W.createPolicy("lit-html",{createHTML:e=>e}):void 0,Ht="$lit$",_=`lit$${Math.random().toFixed(9).slice(2)}$`,Pt="?"+_,oe=`<${Pt}>`,T=document,P=()=>T.createComment(""),L=e=>e===null||typeof e!="object"&&typeof e!="function",ct=Array.isArray,ie=e=>ct(e)||typeof e?.[Symbol.iterator]=="function",st=`[ 	
\f\r]`,H=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Tt=/-->/g,St=/>/g,k=RegExp(`>|${st}(?:([^\\s"'>=/]+)(${st}*=${st}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Et=/'/g,Ct=/"/g,Lt=/^(?:script|style|textarea|title)$/i,pt=e=>(t,...s)=>({_$litType$:e,strings:t,values:s}),c=pt(1),ae=pt(2),Ve=pt(3),I=Symbol.for("lit-noChange"),m=Symbol.for("lit-nothing"),Nt=new WeakMap,M=T.createTreeWalker(T,129);function It(e,t){if(!ct(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Mt!==void 0?Mt.createHTML(t):t}var le=(e,t)=>{let s=e.length-1,n=[],r,o=t===2?"<svg>":t===3?"<math>":"",a=H;for(let l=0;l<s;l++){let i=e[l],h,u,p=-1,$=0;for(;$<i.length&&(a.lastIndex=$,u=a.exec(i),u!==null);)$=a.lastIndex,a===H?u[1]==="!--"?a=Tt:u[1]!==void 0?a=St:u[2]!==void 0?(Lt.test(u[2])&&(r=RegExp("</"+u[2],"g")),a=k):u[3]!==void 0&&(a=k):a===k?u[0]===">"?(a=r??H,p=-1):u[1]===void 0?p=-2:(p=a.lastIndex-u[2].length,h=u[1],a=u[3]===void 0?k:u[3]==='"'?Ct:Et):a===Ct||a===Et?a=k:a===Tt||a===St?a=H:(a=k,r=void 0);let d=a===k&&e[l+1].startsWith("/>")?" ":"";o+=a===H?i+oe:p>=0?(n.push(h),i.slice(0,p)+Ht+i.slice(p)+_+d):i+_+(p===-2?l:d)}return[It(e,o+(e[s]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),n]},O=class e{constructor({strings:t,_$litType$:s},n){let r;this.parts=[];let o=0,a=0,l=t.length-1,i=this.parts,[h,u]=le(t,s);if(this.el=e.createElement(h,n),M.currentNode=this.el.content,s===2||s===3){let p=this.el.content.firstChild;p.replaceWith(...p.childNodes)}for(;(r=M.nextNode())!==null&&i.length<l;){if(r.nodeType===1){if(r.hasAttributes())for(let p of r.getAttributeNames())if(p.endsWith(Ht)){let $=u[a++],d=r.getAttribute(p).split(_),g=/([.?@])?(.*)/.exec($);i.push({type:1,index:o,name:g[2],strings:d,ctor:g[1]==="."?rt:g[1]==="?"?ot:g[1]==="@"?it:E}),r.removeAttribute(p)}else p.startsWith(_)&&(i.push({type:6,index:o}),r.removeAttribute(p));if(Lt.test(r.tagName)){let p=r.textContent.split(_),$=p.length-1;if($>0){r.textContent=W?W.emptyScript:"";for(let d=0;d<$;d++)r.append(p[d],P()),M.nextNode(),i.push({type:2,index:++o});r.append(p[$],P())}}}else if(r.nodeType===8)if(r.data===Pt)i.push({type:2,index:o});else{let p=-1;for(;(p=r.data.indexOf(_,p+1))!==-1;)i.push({type:7,index:o}),p+=_.length-1}o++}}static createElement(t,s){let n=T.createElement("template");return n.innerHTML=t,n}};function S(e,t,s=e,n){if(t===I)return t;let r=n!==void 0?s._$Co?.[n]:s._$Cl,o=L(t)?void 0:t._$litDirective$;return r?.constructor!==o&&(r?._$AO?.(!1),o===void 0?r=void 0:(r=new o(e),r._$AT(e,s,n)),n!==void 0?(s._$Co??=[])[n]=r:s._$Cl=r),r!==void 0&&(t=S(e,r._$AS(e,t.values),r,n)),t}var nt=class{constructor(t,s){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=s}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:s},parts:n}=this._$AD,r=(t?.creationScope??T).importNode(s,!0);M.currentNode=r;let o=M.nextNode(),a=0,l=0,i=n[0];for(;i!==void 0;){if(a===i.index){let h;i.type===2?h=new B(o,o.nextSibling,this,t):i.type===1?h=new i.ctor(o,i.name,i.strings,this,t):i.type===6&&(h=new at(o,this,t)),this._$AV.push(h),i=n[++l]}a!==i?.index&&(o=M.nextNode(),a++)}return M.currentNode=T,r}p(t){let s=0;for(let n of this._$AV)n!==void 0&&(n.strings!==void 0?(n._$AI(t,n,s),s+=n.strings.length-2):n._$AI(t[s])),s++}},B=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,s,n,r){this.type=2,this._$AH=m,this._$AN=void 0,this._$AA=t,this._$AB=s,this._$AM=n,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,s=this._$AM;return s!==void 0&&t?.nodeType===11&&(t=s.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,s=this){t=S(this,t,s),L(t)?t===m||t==null||t===""?(this._$AH!==m&&this._$AR(),this._$AH=m):t!==this._$AH&&t!==I&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ie(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==m&&L(this._$AH)?this._$AA.nextSibling.data=t:this.T(T.createTextNode(t)),this._$AH=t}$(t){let{values:s,_$litType$:n}=t,r=typeof n=="number"?this._$AC(t):(n.el===void 0&&(n.el=O.createElement(It(n.h,n.h[0]),this.options)),n);if(this._$AH?._$AD===r)this._$AH.p(s);else{let o=new nt(r,this),a=o.u(this.options);o.p(s),this.T(a),this._$AH=o}}_$AC(t){let s=Nt.get(t.strings);return s===void 0&&Nt.set(t.strings,s=new O(t)),s}k(t){ct(this._$AH)||(this._$AH=[],this._$AR());let s=this._$AH,n,r=0;for(let o of t)r===s.length?s.push(n=new e(this.O(P()),this.O(P()),this,this.options)):n=s[r],n._$AI(o),r++;r<s.length&&(this._$AR(n&&n._$AB.nextSibling,r),s.length=r)}_$AR(t=this._$AA.nextSibling,s){for(this._$AP?.(!1,!0,s);t!==this._$AB;){let n=kt(t).nextSibling;kt(t).remove(),t=n}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},E=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,s,n,r,o){this.type=1,this._$AH=m,this._$AN=void 0,this.element=t,this.name=s,this._$AM=r,this.options=o,n.length>2||n[0]!==""||n[1]!==""?(this._$AH=Array(n.length-1).fill(new String),this.strings=n):this._$AH=m}_$AI(t,s=this,n,r){let o=this.strings,a=!1;if(o===void 0)t=S(this,t,s,0),a=!L(t)||t!==this._$AH&&t!==I,a&&(this._$AH=t);else{let l=t,i,h;for(t=o[0],i=0;i<o.length-1;i++)h=S(this,l[n+i],s,i),h===I&&(h=this._$AH[i]),a||=!L(h)||h!==this._$AH[i],h===m?t=m:t!==m&&(t+=(h??"")+o[i+1]),this._$AH[i]=h}a&&!r&&this.j(t)}j(t){t===m?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},rt=class extends E{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===m?void 0:t}},ot=class extends E{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==m)}},it=class extends E{constructor(t,s,n,r,o){super(t,s,n,r,o),this.type=5}_$AI(t,s=this){if((t=S(this,t,s,0)??m)===I)return;let n=this._$AH,r=t===m&&n!==m||t.capture!==n.capture||t.once!==n.once||t.passive!==n.passive,o=t!==m&&(n===m||r);r&&this.element.removeEventListener(this.name,this,n),o&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},at=class{constructor(t,s,n){this.element=t,this.type=6,this._$AN=void 0,this._$AM=s,this.options=n}get _$AU(){return this._$AM._$AU}_$AI(t){S(this,t)}};var ce=lt.litHtmlPolyfillSupport;ce?.(O,B),(lt.litHtmlVersions??=[]).push("3.3.3");var ht=(e,t,s)=>{let n=s?.renderBefore??t,r=n._$litPart$;if(r===void 0){let o=s?.renderBefore??null;n._$litPart$=r=new B(t.insertBefore(P(),o),o,void 0,s??{})}return r._$AI(e),r};var Ot="pit-projector-dark";function Bt(){return sessionStorage.getItem(Ot)==="true"}function Rt(){sessionStorage.setItem(Ot,String(!Bt())),dt()}function dt(){for(let e of[document,document.querySelector("iframe")?.contentDocument])e?.getElementById("dark")?.setAttribute("media",Bt()?"all":"not all")}var ft={};wt(ft,{market:()=>be,proof:()=>ye,seats:()=>Ae});function Dt(e,{name:t,order:s=0,look:n="up"}){return e===null?c`<span class="playing-card down" role="img" aria-label="face down"></span>`:c`
    <span class="playing-card ${n}" style="--order: ${s}">
      <b>${f(e)}</b>${t?c`<small>${t}</small>`:m}
    </span>`}import*as b from"./plot.js";var ut=class extends HTMLElement{constructor(){super(),this.current=null,this.observer=new ResizeObserver(()=>this.draw())}connectedCallback(){this.observer.observe(this)}disconnectedCallback(){this.observer.disconnect()}set spec(t){let s=this.current?.inputs;this.current=t,(!s||t.inputs.some((n,r)=>n!==s[r]))&&this.draw()}draw(){let{clientWidth:t,clientHeight:s}=this;if(!this.current||!t||!s)return;let n=Number.parseFloat(getComputedStyle(this).fontSize),r=this.current.options({width:t,height:s,em:n}),o=b.plot({width:t,height:s,style:"font: inherit; background: none",...r});o.setAttribute("aria-hidden","true"),this.replaceChildren(o)}};customElements.define("pit-chart",ut);function F(e,t,s){return c`<pit-chart role="img" aria-label=${e} .spec=${{options:s,inputs:t}}></pit-chart>`}function z(e,t,s){return c`
    <div class="unseen"><table>
      <caption>${e}</caption>
      <tr>${t.map(n=>c`<th scope="col">${n}</th>`)}</tr>
      ${s.map(n=>c`<tr>${n.map(r=>c`<td>${r}</td>`)}</tr>`)}
    </table></div>`}var pe=.62,he=7,de=[5,10,15,30,60,120,300,600,900].map(e=>e*1e3);function Ut(e){return pe*Math.max(0,...e.map(t=>t.length))}function j(e,{height:t,em:s},n){let r=Math.max(2,Math.min(5,t/s/3)),o=b.scaleLinear().domain(ue(e)).nice(r),a=o.ticks(r).filter(i=>n||Number.isInteger(i)),l=n??f;return{domain:o.domain(),marginLeft:s*(1+Math.max(1.4,Ut(a.map(i=>l(i))))),marks:[b.gridY(a,{stroke:"var(--line)",strokeOpacity:1}),b.axisY(a,{tickFormat:l,tickSize:0,tickPadding:s*.6,fill:"var(--muted)",label:null})]}}function K(e,t,s,n=""){let r={tickSize:0,tickPadding:s*.8,fill:"var(--muted)"};return b.axisX(e,{...r,tickFormat:t,label:n||null,labelAnchor:"center",labelArrow:!1})}function Wt(e,t){let s=Math.min(he-1,t/(Ut([A(e)])+1.5)),n=de.find(r=>e/r<=s)??e;return Array.from({length:Math.floor(e/n)+1},(r,o)=>o*n)}function ue(e){let[t,s]=[Math.min(...e),Math.max(...e)];return t<s?[t,s]:[t-1,s+1]}var me=1e3,fe=4;function Ft({film:{facts:e},frame:t,lengthMs:s,faceUp:n,seat:r}){let o=Math.ceil(e.trades.length/me),a=e.trades.filter((d,g)=>g<t.trades&&(g%o===0||g===t.trades-1)),l=r===null?e.public:e.seats[r].proved,i=[...e.round_starts_ms,Math.max(s,1e3)],h=l.slice(0,t.round).map(({mean:d},g)=>({mean:d,from:i[g],to:i[g+1]})),u=[e,t.trades,t.round,n,r],p=F("Trade prices over time",u,d=>{let{width:g,em:x}=d,J=new Set([...e.trades.map(({price:tt})=>tt),...l.map(({mean:tt})=>tt)]);n&&J.add(e.value);let Q=j([Math.min(...J)-1,Math.max(...J)+1],d);return{margin:x*.6,marginLeft:Q.marginLeft,marginBottom:x*2,marginRight:x*1.5,x:{domain:[0,i[i.length-1]],axis:null},y:{domain:Q.domain,axis:null},marks:[Q.marks,K($e(i,fe*x/g),A,x),b.ruleX(e.round_starts_ms.slice(1,t.round),{stroke:"var(--edge)"}),b.dot(a,{x:"ms",y:"price",r:x/(a.length>200?7:4),fill:"var(--ink)",fillOpacity:.7}),b.ruleY(n?[e.value]:[],{stroke:"var(--ink)",strokeWidth:x/8,strokeDasharray:`${x/3}`}),b.ruleY(h,{y:"mean",x1:"from",x2:"to",stroke:"var(--felt-text)",strokeWidth:x/5})]}}),$=a.slice(-100).map(d=>[A(d.ms),f(d.price)]);return c`
    ${p}${z("The latest trades",["Time","Price"],$)}
    <p class="key muted">
      <span>● trades</span>
      <span><i class="proved"></i> ${r===null?"public value":"value to the player"}</span>
      ${n?c`<span><i></i> the sum</span>`:m}
    </p>`}function $e(e,t){let s=[e[0]];for(let n of e)n-s[s.length-1]>=t*e[e.length-1]&&s.push(n);return s}function mt({bids:e,asks:t},s,n){let r=s==="bid"?e:t,o=Math.max(...[...e,...t].map(l=>l.lots)),a=r.map(({price:l,lots:i})=>c`
      <li class=${l===n?"own-level":""} style="--share: ${100*i/o}%">
        <b>${f(l)}</b> <span>×${f(i)}</span>
      </li>`);return c`
    <div class="depth ${s}s">
      <p class="muted">${s==="bid"?"Buyers":"Sellers"}</p>
      ${a.length?c`<ol class="plain-list">${a}</ol>`:c`<p class="muted">none</p>`}
    </div>`}var zt=8,ge=3;function be(e){let{film:t,frame:s,faceUp:n,over:r}=e,o=t.facts.centre.map((a,l)=>{let i=r||l<s.round-1;return Dt(i||n?a:null,{look:i?"up":"peeked"})});return c`
    <div class="centre">
      <b>Round ${s.round}</b>
      <div class="cards-in-play crowded" role="group" aria-label="Centre cards">${o}</div>
      <b>Sum ${n?f(t.facts.value):"?"}</b>
    </div>
    ${Ft(e)}
    <div class="quoted">${s.book?we(s.book):_e(e)}</div>`}function Ae(e){let{film:t,frame:s,faceUp:n,over:r,seat:o}=e,a=xe(e),l=a.map(i=>{let{cards:h,bank_cents:u,profit_cents:p}=t.facts.seats[i],{position:$,cash_cents:d}=s.seats[i];return c`
      <tr class=${i===o?"chosen":""}>
        <th scope="row" class="clipped" dir="auto">${y(t.players,i)}</th>
        <td>${n||i===o?ve(h):"?"}</td>
        <td>${C($)}</td>
        <td class="money">${et(r?p:d)}</td>
        <td class="money">${N(u+(r?p:0))}</td>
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
    </table>`}function ye({film:e,frame:t},s){let{cards:n,proved:r}=e.facts.seats[s],{mean:o,sd:a}=r[t.round-1],l=e.facts.public[t.round-1].mean,i=n.length&&!e.rules.open_hands?`their ${n.map(f).join(", ")} and the cards face up, which alone gave ${f(l)}`:`the cards face up${n.length?"":", as they had no card"}`;return c`
    <p>An expected sum of <b class="expected">${f(o)}</b>${a?`, give or take ${f(a)}`:""}</p>
    <p class="muted">From ${i}. It ignores what prices gave away.</p>`}function ve(e){return e.length?f(e.reduce((t,s)=>t+s)):"none"}function xe({film:e,frame:t,seat:s,over:n}){let r=[...t.seats.keys()];if(r.length<=zt)return r;let o=n?void 0:e.facts.trades[t.trades-1],a=i=>n?e.facts.seats[i].profit_cents:Math.abs(t.seats[i].position);r.sort((i,h)=>a(h)-a(i));let l=[s,o?.buyer,o?.seller].filter(i=>typeof i=="number");return[...new Set([...l,...r])].slice(0,zt)}function _e({film:e,frame:{market:t}}){return t?c`
    <p class="two-sided">
      <b class="buying">${f(t.bid)}</b> ${t.bid<0?"to":"\u2013"} <b class="selling">${f(t.ask)}</b>
    </p>
    <p class="muted clipped">${t.open?"Open":"Closed"}, made by ${y(e.players,t.maker)}</p>`:c`<p class="muted">No market yet this round</p>`}function we(e){if(!e.bid.length&&!e.ask.length)return c`<p class="muted">No orders are waiting</p>`;let[t,s]=[e.bid,e.ask].map(n=>n.slice(0,ge).map(([r,o])=>({price:r,lots:o})));return c`<div class="depths">${mt({bids:t,asks:s},"bid")}${mt({bids:t,asks:s},"ask")}</div>`}var gt={};wt(gt,{market:()=>He,proof:()=>Le,seats:()=>Pe});var w=["spades","clubs","hearts","diamonds"],$t={spades:"M50 0C40 20 6 38 6 61c0 13 10 21 21 21 8 0 15-4 19-10-1 12-5 21-13 28h34c-8-7-12-16-13-28 4 6 11 10 19 10 11 0 21-8 21-21C94 38 60 20 50 0z",clubs:"M50 1a22 22 0 0 0-17 36 22 22 0 1 0 13 31c-1 14-5 24-13 32h34c-8-8-12-18-13-32a22 22 0 1 0 13-31A22 22 0 0 0 50 1z",hearts:"M50 98C40 76 3 56 3 29 3 14 14 4 27 4c11 0 19 7 23 17C54 11 62 4 73 4c13 0 24 10 24 25 0 27-37 47-47 69z",diamonds:"M50 0C39 18 26 35 11 50c15 15 28 32 39 50 11-18 24-35 39-50C74 35 61 18 50 0z"};function ke(e){return w["\u2660\u2663\u2665\u2666".indexOf(e)]}function R(e,{named:t=!1}={}){return c`<svg class="suit ${e}" viewBox="0 0 100 100" role="img" aria-label=${e} aria-hidden=${t}
    ><path d=${$t[e]}></path></svg>`}function Kt(e){return e.split("**").map((t,s)=>s%2?c`<b>${jt(t)}</b>`:jt(t))}function jt(e){return e.split(/([♠♣♥♦](?:↔[♠♣♥♦])?)/).map((t,s)=>{if(s%2===0)return t;let n=[...t].map(r=>r==="\u2194"?"\u2194\uFE0E":R(ke(r)));return c`<span class="figure">${n}</span>`})}var Me=20,[Te,Se]=[10,4e4];function Vt(e,t,{small:s=!1}={}){return F("Trade prices over time, by suit",[e,t],n=>{let{em:r}=n,{axes:o,...a}=s?Ce(e):Ee(e,t,n);return{margin:r*.6,...a,marks:[o,w.map(l=>Ne(e,l,r,s))]}})}function Ee(e,t,s){let{width:n,em:r}=s,{domain:o,marginLeft:a,marks:l}=j([0,Me,...e.map(i=>i.price)],s);return{marginLeft:a,marginBottom:r*2,marginRight:r*1.5,x:{domain:[0,t],axis:null},y:{domain:o,axis:null},axes:[l,K(Wt(t,(n-a)/r),A,r)]}}function Ce(e){return{x:{domain:[0,Math.max(Se,...e.map(t=>t.ms))],axis:null},y:{domain:[0,Math.max(Te,...e.map(t=>t.price))],axis:null},axes:[]}}function Ne(e,t,s,n){let r=e.filter(l=>l.suit===t),o=t==="hearts"||t==="diamonds"?"var(--red-suit)":"var(--ink)",a=s*(n?.75:.95);return[b.line(r,{x:"ms",y:"price",stroke:o,strokeOpacity:n?1:.4,strokeWidth:s/10,strokeDasharray:t==="spades"||t==="diamonds"?`${s/5} ${s/4}`:void 0}),b.dot(n?r.slice(-1):r,{x:"ms",y:"price",render:(l,i,{x:h=[],y:u=[]})=>{let p=Yt("g",{fill:o});for(let $ of l){let d=`translate(${h[$]-a/2} ${u[$]-a/2}) scale(${a/100})`;p.append(Yt("path",{d:$t[t],transform:d}))}return p}})]}function Yt(e,t){let s=document.createElementNS("http://www.w3.org/2000/svg",e);for(let[n,r]of Object.entries(t))s.setAttribute(n,r);return s}function He({film:e,frame:t,lengthMs:s,faceUp:n}){let r=e.facts.trades.slice(0,t.trades),o=r.map(a=>[A(a.ms),a.suit,a.price]);return c`
    ${Vt(r,Math.max(s,1e3))} ${z("Trades",["Time","Suit","Price"],o)}
    <div class="by-suit quotes">
      ${w.map(a=>{let{bid:l,offer:i}=t.quotes[a],h=n&&a===e.facts.goal;return c`
          <div class=${h?"goal":""}>
            <p>${R(a)}${h?c` <b>goal</b>`:m}</p>
            <p class="prices">
              <b class="buying">${l?.price??"\u2013"}</b> / <b class="selling">${i?.price??"\u2013"}</b>
            </p>
            <p class="muted">bid/offer</p>
          </div>`})}
    </div>`}function Pe({film:e,frame:t,faceUp:s,seat:n}){let{dealt:r,goal:o,insider:a}=e.facts,l=i=>s&&i===o?"goal":"";return c`
    <table class="seats">
      <tr>
        <th scope="col">${s?"Cards held":"Bought \u2212 sold"}</th>
        ${w.map(i=>c`<th scope="col" class=${l(i)}>${R(i)}</th>`)}
        <th scope="col" class="money">Bank</th>
      </tr>
      ${t.seats.map(({cards:i,bank_cents:h},u)=>c`
          <tr class=${u===n?"chosen":""}>
            <th scope="row" class="clipped" dir="auto">
              ${s&&u===a?c`<span class="tag">insider</span> `:m}${y(e.players,u)}
            </th>
            ${w.map(p=>c`<td class=${l(p)}>${s?i[p]:C(i[p]-r[u][p])}</td>`)}
            <td class="money">${N(h)}</td>
          </tr>`)}
    </table>`}function Le({film:e,frame:t},s){let{proved:n}=t.seats[s];return c`
    <div class="by-suit chances">
      ${w.map(r=>c`
          <div style="--chance: ${n[r]*100}%">
            <p>${R(r)} <b>${Oe(n[r])}</b></p>
            <p class="muted">dealt ${e.facts.dealt[s][r]}</p>
          </div>`)}
    </div>
    <p class="muted">The chance of each goal, from ${Ie(e,s)}. It ignores what prices gave away.</p>`}function Ie({rules:e,facts:t},s){if(e.open_hands)return"the open hands";let n=s===t.insider;return e.anonymous?n?"their hand and their tip":"their hand alone, as trading was anonymous":`their hand${n?", their tip":""} and the cards that others had sold`}function Oe(e){let t=Math.round(e*100);return t===0&&e>0?"<1%":t===100&&e<1?">99%":`${t}%`}var qt={cardsum:ft,figgie:gt};function Gt(e,t){return t.reduce((s,n)=>{let r=n.path.split("/").map(o=>o.replaceAll("~1","/").replaceAll("~0","~"));return Xt(s,r.slice(1),n)},e)}function Xt(e,[t,...s],n){if(t===void 0)return n.value;if(Array.isArray(e)&&t==="-")return[...e,n.value];let r=Array.isArray(e)?[...e]:{...e};return n.op==="remove"&&!s.length?delete r[t]:r[t]=Xt(e[t],s,n),r}async function Zt(e,t){for(;t();){let s=await fetch(e).catch(()=>null),n=await s?.json().catch(()=>null);if(s&&s.status!==202&&t()){if(s.ok&&n)return n;throw new Error(n?.message??"Pit could not work this out. The window that it runs in says why.")}await Be(n?.retry_ms??3e3)}return null}function Be(e){return new Promise(t=>setTimeout(t,e*(.25+1.5*Math.random())))}async function Jt(e,t){let s=`/replay/${document.documentElement.dataset.code}/film.json?${e}`,n=await Zt(s,t),r={trades:0};for(let o of n?.steps??[])o.frame=Gt(r,o.patch),o.traded=o.frame.trades>r.trades,r=o.frame;return n}var Y=[1,4,16],V=class{constructor(t,s){this.steps=t,this.onMove=s,this.index=0,this.ms=0,this.speed=Y[1],this.timer=0}get step(){return this.steps[this.index]}get lengthMs(){return this.steps[this.steps.length-1].ms}get over(){return this.index===this.steps.length-1}get playing(){return this.timer!==0}goTo(t){this.index=Math.max(0,Math.min(t,this.steps.length-1)),this.ms=this.step.ms,this.pause()}seek(t){let s=this.steps.findIndex(n=>n.ms===t&&n.traded);this.goTo(s>=0?s:this.latestAt(t))}toTrade(t){let s=this.index+t;for(;this.steps[s]&&!this.steps[s].traded;)s+=t;this.goTo(s)}toggle(){if(this.playing)return this.pause();this.over&&this.goTo(0),this.timer=setInterval(()=>this.tick(),100),this.onMove()}pause(){clearInterval(this.timer),this.timer=0,this.onMove()}changeSpeed(){this.speed=Y[(Y.indexOf(this.speed)+1)%Y.length],this.onMove()}tick(){this.ms=Math.min(this.ms+100*this.speed,this.lengthMs),this.index=this.latestAt(this.ms),this.over?this.pause():this.onMove()}latestAt(t){let s=this.steps.findIndex(n=>n.ms>t);return s<0?this.steps.length-1:s-1}};var G={ArrowRight:e=>e.goTo(e.index+1),PageDown:e=>e.goTo(e.index+1),ArrowLeft:e=>e.goTo(e.index-1),PageUp:e=>e.goTo(e.index-1),ArrowDown:e=>e.toTrade(1),ArrowUp:e=>e.toTrade(-1),Home:e=>e.goTo(0),End:e=>e.goTo(e.steps.length)," ":e=>e.toggle()},Re={back:"M16 3 7 12l9 9 2-2-7-7 7-7z",forward:"m8 3 9 9-9 9-2-2 7-7-7-7z",farBack:"M19 3l-9 9 9 9 2-2-7-7 7-7zM4 4h3v16H4z",farForward:"m5 3 9 9-9 9-2-2 7-7-7-7zM17 4h3v16h-3z",play:"M6 3v18l15-9z",pause:"M5 4h5v16H5zM14 4h5v16h-5z"};function Qt(e,t){let s=(o,a,l,i="")=>c`
    <button class=${i} aria-label=${o} title=${o} @mousedown=${q} @click=${()=>G[l](e)}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${Re[a]}></path></svg>
    </button>`,n=({target:o})=>e.goTo(Number(o.value)),r=`${A(e.ms)} of ${A(e.lengthMs)}`;return c`
    <footer class="transport">
      <p class="action ${e.step.traded?"traded":""}" role="status" aria-live=${e.playing?"off":"polite"}>
        <span>${De(e.step.text,t)}</span>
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
    </footer>`}function q(e){e.preventDefault()}function De(e,t){return e.split(/\{(\d+)\}/).map((s,n)=>n%2?c`<b class="clipped" dir="auto">${y(t,Number(s))}</b>`:Kt(s))}var Ue=400,bt=-1,v=null,D="",X=!1,vt=!1,te={},At=!1,ee=0,xt=!1,se=frameElement?.ownerDocument.getElementById("dark")?.getAttribute("media");se?document.getElementById("dark")?.setAttribute("media",se):dt();addEventListener("keydown",Fe);addEventListener("pointerdown",()=>{xt=!0});Z(Object.fromEntries(new URLSearchParams(location.search)));async function Z(e){let{hand:t="",table:s="",ms:n,seat:r}=e;v?.head.pause(),[X,D,te]=[!0,"",e],U();try{let o=await Jt(new URLSearchParams({hand:`${t}`,table:`${s}`}),()=>e===te);if(!o)return;v={film:o,game:qt[o.game],head:new V(o.steps,U),seat:o.players[Number(r)]?Number(r):null},Number(n)&&v.head.seek(Number(n))}catch(o){v=null,D=o.message}X=!1,U()}function U(){At||(At=!0,requestAnimationFrame(()=>{At=!1,ht(v?je(v):ze(),document.getElementById("app")),clearTimeout(ee),ee=setTimeout(We,Ue)}))}function We(){if(!v)return;let{film:e,head:t,seat:s}=v,n=`?hand=${e.hand}&table=${e.table}&ms=${t.ms}`;history.replaceState(null,"",s===null?n:`${n}&seat=${s}`)}function Fe(e){let{key:t,target:s}=e;if(xt=!1,!(e.ctrlKey||e.metaKey||e.altKey)){if(t==="Escape")return _t();if(!(!v||s instanceof HTMLSelectElement||t===" "&&s instanceof HTMLButtonElement)){if(t.toLowerCase()==="h")ne();else if(t.toLowerCase()==="l"&&!frameElement)Rt();else if(t in G)G[t](v.head);else return;e.preventDefault()}}}function _t(){frameElement?frameElement.dispatchEvent(new Event("close")):document.referrer.startsWith(location.origin)&&history.length>1?history.back():location.assign(`/debrief/${document.documentElement.dataset.code}`)}function ne(){vt=!vt,U()}function ze(){return c`
    <main class="sheet" role="status">
      <h1>${D?"Nothing to replay":"Preparing the replay\u2026"}</h1>
      <p>${D||"This takes a few seconds the first time."}</p>
      <div class="row">
        <button @click=${_t}>Back</button>
        ${D&&location.search?c`<button @click=${()=>Z({})}>Replay the latest hand</button>`:m}
      </div>
    </main>`}function je(e){let{film:t,game:s,head:n,seat:r}=e,{ms:o,lengthMs:a,over:l}=n,i=vt||t.rules.open_hands,h={film:t,frame:n.step.frame,ms:o,lengthMs:a,over:l,faceUp:i||l,seat:r},u=t.players.map((d,g)=>y(t.players,g)),p=`${t.rules_name}${t.practice?", practice":""}`,$=d=>{e.seat=d===bt?null:d,U()};return c`
    <div class="replay" aria-busy=${X}>
      <header>
        <h1 class="clipped">Replay <span class="muted">${X?"Preparing\u2026":p}</span></h1>
        <button class="leave" @click=${_t}>Back</button>
        <div class="choices">
          ${yt("Hand",t.hands,t.hand,d=>Z({hand:d}))}
          ${yt("Table",t.tables,t.table,d=>Z({hand:t.hand,table:d}))}
          <button aria-pressed=${i} ?disabled=${t.rules.open_hands} @mousedown=${q} @click=${ne}>
            Hidden cards
          </button>
        </div>
      </header>
      <main tabindex="0">
        <section class="card market" aria-label="Market">${s.market(h)}</section>
        <section class="card holdings" aria-label="Holdings">${s.seats(h)}</section>
        <section class="card proof">
          <h2>What one player could know</h2>
          ${yt("Player",[bt,...u.keys()],r??bt,$,d=>u[d]??"Choose a player")}
          ${r===null?c`<p class="muted">Choosing one shows their cards to whoever is watching.</p>`:s.proof(h,r)}
        </section>
      </main>
      ${Qt(n,t.players)}
    </div>`}function yt(e,t,s,n,r=o=>`${e} ${o}`){return c`
    <select aria-label=${e} @input=${({target:l})=>n(Number(l.value))} @change=${({target:l})=>xt&&l.blur()}>
      ${t.map(l=>c`<option value=${l} .selected=${l===s}>${r(l)}</option>`)}
    </select>`}
