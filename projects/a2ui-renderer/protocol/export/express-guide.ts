/** Tells a model how A2UI Express is written. */
export const expressGuide = `# A2UI Express
Write an interface between <a2ui> and </a2ui>, one statement to a line. It shows as you write, so put root first, nest children in it, and put the data last.
<a2ui>
surface("order")
root = Card(Column([Text("## Order"),TextField("Name",$/name,?required("Enter a name.")),List(_template($/items,Text($title))),Button(Text("Buy"),"primary",Event("buy",{name:$/name}))]))
$/ = {name:"",items:[{title:"Tea"}]}
</a2ui>
- Each new surface needs a new id. To change one, write surface("order",update=true), then only what changes: $/name = "Ada", or a variable again. deleteSurface("order") removes it.
- A component can be a variable, defined before or after its use: total = Text($/total).
- Arguments go in order or by name (variant="caption"); _ skips one. Any component takes weight=1, its share of a Row or Column, and accessibility={label:"…"}.
- A type marked ~ also takes a binding $/a/0/b or a call formatNumber($/n). Bind each input's value.
- children: [a,b], or one per item of a list: _template($/items,row). There, $title starts at the item.
- action: Event("name",{key:$/path}), of which you receive the current values, or a call.
- checks: ?name(arguments,"message") for a function below. It checks the input's own value, or a path or call that you put first. One that fails shows its message, or disables its button.
- Strings take \\n, \\" and \\\\. In r"…" a backslash is literal.`;
