/// The common functions of Tampermonkey, Violentmonkey and Greasemonkey. Values last as long as the page.
enum ScriptManager {
    /// Both arguments are JSON.
    static func source(info: String, resources: String) -> String {
        #"""
        (() => {
            const values = new Map(), resources = \#(resources), nothing = () => 0;
            const { noteOutput, noteHandler } = \#(Probe.name), send = (...given) => noteOutput("sends", given);
            const addElement = (...given) => {
                const [parent, tag, { textContent = "", ...attributes } = {}] = given[0] instanceof Node ? given : [null, ...given];
                const element = Object.assign(document.createElement(tag), { textContent });
                for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
                return (parent ?? document.head ?? document.documentElement).appendChild(element);
            };
            const parse = text => new DOMParser().parseFromString(text, "text/html");
            const readers = {
                json: ({ text }) => { try { return JSON.parse(text) } catch {} },
                document: ({ text }) => parse(text), blob: ({ blob }) => blob, arraybuffer: ({ blob }) => blob.arrayBuffer(),
            };
            // The header has our server lift CORS, which does not bind a manager.
            const load = async ({ url, method, headers, data: body, responseType, context }) => {
                const answer = await fetch(url, { method, body, headers: { ...headers, "\#(Request.managerHeader)": "1" } });
                const blob = await answer.blob(), text = await blob.text();
                return {
                    status: answer.status, statusText: answer.statusText, finalUrl: answer.url, readyState: 4, context,
                    responseHeaders: Array.from(answer.headers, pair => pair.join(": ")).join("\r\n"), responseText: text,
                    response: readers[responseType] ? await readers[responseType]({ blob, text }) : text,
                    get responseXML() { return parse(text) },
                };
            };
            const request = options => {
                const tell = (result, ...names) => (names.forEach(name => options[name]?.call(result, result)), result);
                const done = load(options).then(
                    result => tell(result, "onreadystatechange", "onload", "onloadend"),
                    error => void tell({ error: String(error), status: 0, readyState: 4 }, "onerror", "onloadend"));
                return Object.assign(done, { abort: nothing });
            };
            const functions = {
                getValue: (key, fallback) => (values.has(key) ? values.get(key) : fallback),
                setValue(key, value) {
                    values.set(key, value);
                    noteOutput("stores", [key, value]);
                },
                deleteValue: key => void values.delete(key),
                getValues(wanted) {
                    if (Array.isArray(wanted)) return Object.fromEntries([...values].filter(([key]) => wanted.includes(key)));
                    const pairs = Object.entries(wanted ?? Object.fromEntries(values));
                    return Object.fromEntries(pairs.map(pair => [pair[0], functions.getValue(...pair)]));
                },
                setValues: given => Object.entries(given).forEach(pair => functions.setValue(...pair)),
                deleteValues: keys => keys.forEach(functions.deleteValue),
                listValues: () => [...values.keys()],
                addStyle: textContent => addElement("style", { textContent }),
                getResourceText: name => resources[name],
                getResourceURL: name => "data:," + encodeURIComponent(resources[name]),
                xmlhttpRequest: request, addElement, log: console.log, notification: send, openInTab: send,
                setClipboard: send, download: send, unregisterMenuCommand: nothing,
                registerMenuCommand: (_, handler) => noteHandler(handler) ?? 0,
                addValueChangeListener: nothing, removeValueChangeListener: nothing,
            };
            const info = { scriptHandler: "hncontract", script: \#(info) };
            Object.assign(globalThis, { unsafeWindow: globalThis, GM_info: info, GM: { info, xmlHttpRequest: request } });
            for (const [name, work] of Object.entries(functions)) {
                globalThis["GM_" + name] = work;
                GM[name] = async (...given) => work(...given);
            }
            GM.getResourceUrl = GM.getResourceURL;
        })();
        """#
    }
}
