#include "core/io/xacro/xacro_expander.h"

#include "core/io/xacro/xacro_text.h"
#include "core/limits.h"
#include "core/text/text.h"

#include <QRegularExpression>

namespace orrery {
namespace {

constexpr std::size_t mostToldCalls = 10;
constexpr std::size_t mostXacroWarnings = 100;
constexpr std::string_view xacroPrefix = "xacro:";

void setAttribute(XmlElement element, const QString& name, const QString& value) {
    pugi::xml_attribute old = element.attribute(qUtf8Printable(name));
    (old ? old : element.append_attribute(qUtf8Printable(name))).set_value(qUtf8Printable(value));
}

/// The last part of the path may have wildcards.
QStringList filesMatching(const QString& path) {
    const QFileInfo pattern(path);
    if (!pattern.fileName().contains(QRegularExpression(R"([*?\[])"))) {
        return {path};
    }
    QStringList paths = pattern.dir().entryList({pattern.fileName()}, QDir::Files | QDir::CaseSensitive, QDir::Name);
    std::ranges::for_each(paths, [&](QString& name) { name = pattern.dir().filePath(name); });
    return paths;
}

class XacroExpander {
public:
    XacroExpander(const XmlFile& file, const QString& path, const FileArguments& arguments, Reading& reading)
        : top_(file), reading_(reading), text_(path, arguments, reading, heap_) {
        sources_[file.root()] = {&file, path};
    }

    ExpandedXacro expand() {
        try {
            const XmlElement robot = elementsIn(top_.root()).at(0);
            XacroScope& scope = scopes_.emplace_back();
            trail_.push_back(robot);
            const XmlElement out = output_.append_child(robot.name());
            expandChildren(robot, out, scope);
            // Its name often uses an argument that is declared inside it.
            copyAttributes(robot, out, scope);
        } catch (const BadFile& bad) {
            declareUnreachedArguments();
            throw BadFile{bad.cause + trailInWords(), top_.lineOf(outermostCall())};
        }
        return {xmlText(output_, pugi::format_raw), places_};
    }

private:
    struct Source {
        const XmlFile* file;
        QString path;
    };

    /// So that a form can offer them all after one of them has been the cause of an error.
    void declareUnreachedArguments() {
        for (const XmlElement declared : elementsIn(top_.root()).at(0).children("xacro:arg")) {
            const QString name = attributeOf(declared, "name");
            if (reading_.arguments.size() < 1000 &&
                std::ranges::count(reading_.arguments, name, &FileArgument::name) == 0) {
                reading_.arguments.push_back({name, attributeOf(declared, "default")});
            }
        }
    }

    QString placeOf(XmlElement element) const {
        if (!sources_.contains(element.root())) {
            return places_.value(element.attribute(ExpandedXacro::placeAttribute).as_int());
        }
        const Source& source = sources_.at(element.root());
        return source.path.section(u'/', -1) + u':' + QString::number(source.file->lineOf(element));
    }

    static bool isCall(XmlElement element) {
        return tagOf(element).starts_with(xacroPrefix) && (tagOf(element) == "xacro:include" || !handlerOf(element));
    }

    XmlElement outermostCall() const {
        const auto call = std::ranges::find_if(trail_, isCall);
        const auto last =
            std::find_if(std::make_reverse_iterator(call == trail_.end() ? call : call + 1), trail_.rend(),
                         [this](XmlElement element) { return element.root() == top_.root(); });
        return *last;
    }

    QString trailInWords() const {
        QStringList lines;
        if (trail_.back() != outermostCall()) {
            lines << Text::tr("at %1").arg(placeOf(trail_.back()));
        }
        for (auto step = trail_.rbegin() + 1; step != trail_.rend() && std::cmp_less(lines.size(), mostToldCalls);
             ++step) {
            if (tagOf(*step) == "xacro:include") {
                lines << Text::tr("included at %1").arg(placeOf(*step));
            } else if (isCall(*step)) {
                lines << Text::tr("in the macro \"%1\", called at %2")
                             .arg(oneLine(QString::fromUtf8(step->name() + xacroPrefix.size())), placeOf(*step));
            }
        }
        return lines.isEmpty() ? QString() : "\n  " + lines.join("\n  ");
    }

    QString required(XmlElement element, const char* name) {
        if (!element.attribute(name)) {
            python::fail(Text::tr("<%1> needs the attribute \"%2\"").arg(element.name(), name));
        }
        return heap_.text(attributeOf(element, name));
    }

    void copyAttributes(XmlElement in, XmlElement out, XacroScope& scope) {
        for (const pugi::xml_attribute attribute : in.attributes()) {
            heap_.spend(8 + std::distance(out.attributes_begin(), out.attributes_end()));
            if (const std::string_view name = attribute.name();
                !name.starts_with(xacroPrefix) && name != "xmlns:xacro") {
                setAttribute(out, heap_.text(attribute.name()),
                             text_.textOf(attribute.value(), scope).replace("file://package://", "package://"));
            }
        }
        places_ << placeOf(in);
        out.append_attribute(ExpandedXacro::placeAttribute) = static_cast<int>(places_.size() - 1);
    }

    using Handler = void (XacroExpander::*)(XmlElement in, XmlElement out, XacroScope& scope);
    static Handler handlerOf(XmlElement element) {
        static const std::map<std::string_view, Handler> handlers{{"xacro:include", &XacroExpander::include},
                                                                  {"xacro:property", &XacroExpander::defineProperty},
                                                                  {"xacro:macro", &XacroExpander::defineMacro},
                                                                  {"xacro:arg", &XacroExpander::declareArgument},
                                                                  {"xacro:if", &XacroExpander::choose},
                                                                  {"xacro:unless", &XacroExpander::choose},
                                                                  {"xacro:element", &XacroExpander::copyElement},
                                                                  {"xacro:insert_block", &XacroExpander::insertBlock},
                                                                  {"xacro:attribute", &XacroExpander::addAttribute}};
        return handlers.contains(tagOf(element)) ? handlers.at(tagOf(element)) : nullptr;
    }

    void expandChildren(XmlElement in, XmlElement out, XacroScope& scope) {
        for (const XmlElement child : in) {
            if (child.type() == pugi::node_element) {
                expandElement(child, out, scope);
            } else {
                heap_.spend(8);
                out.append_child(child.type())
                    .set_value(qUtf8Printable(child.type() == pugi::node_cdata ? heap_.text(child.value())
                                                                               : text_.textOf(child.value(), scope)));
            }
        }
    }

    void expandElement(XmlElement in, XmlElement out, XacroScope& scope) {
        const python::Heap::Level level(heap_);
        heap_.spend(30);
        for (const pugi::xml_attribute attribute : in.attributes()) {
            heap_.spend(1 + static_cast<std::int64_t>(qstrlen(attribute.name()) + qstrlen(attribute.value())) / 16);
        }
        // It stays as it is when an error is thrown, to say where that was.
        trail_.push_back(in);
        const Handler handler = !tagOf(in).starts_with(xacroPrefix) ? &XacroExpander::copyElement
                                : handlerOf(in)                     ? handlerOf(in)
                                                                    : &XacroExpander::callMacro;
        (this->*handler)(in, out, scope);
        for (const QString& warning : std::exchange(text_.warnings, {})) {
            if (reading_.problems.size() < mostXacroWarnings) {
                reading_.problems.push_back({Problem::Severity::Warning, placeOf(in) + ": " + warning});
            }
        }
        trail_.pop_back();
    }

    void copyElement(XmlElement in, XmlElement out, XacroScope& scope) {
        const QString name =
            tagOf(in) == "xacro:element" ? text_.textOf(required(in, "xacro:name"), scope) : heap_.text(in.name());
        const XmlElement copy = out.append_child(qUtf8Printable(name));
        copyAttributes(in, copy, scope);
        expandChildren(in, copy, scope);
    }

    void addAttribute(XmlElement in, XmlElement out, XacroScope& scope) {
        heap_.spend(std::distance(out.attributes_begin(), out.attributes_end()));
        setAttribute(out, text_.textOf(required(in, "name"), scope), text_.textOf(required(in, "value"), scope));
    }

    void choose(XmlElement in, XmlElement out, XacroScope& scope) {
        if (xacroTruth(text_.valueOf(required(in, "value"), scope)) == (tagOf(in) == "xacro:if")) {
            expandChildren(in, out, scope);
        }
    }

    void declareArgument(XmlElement in, XmlElement, XacroScope& scope) {
        const QString name = required(in, "name");
        const QString typed = attributeOf(in, "default");
        // The default of one that has a value may be one that cannot be worked out.
        text_.declareArgument(name, !in.attribute("default")
                                        ? std::nullopt
                                        : std::optional(text_.hasArgument(name) ? typed : text_.textOf(typed, scope)));
    }

    bool isSet(XmlElement in, const char* flag, bool otherwise, XacroScope& scope) {
        return in.attribute(flag) ? xacroTruth(text_.valueOf(attributeOf(in, flag), scope)) : otherwise;
    }

    static XacroScope& scopeNamed(const QString& name, XacroScope& own) {
        XacroScope* scope = name == u"parent" && own.parent ? own.parent : &own;
        while (scope->parent && (name == u"global" || (name == u"parent" && scope->isNamespace && !own.isNamespace))) {
            scope = scope->parent;
        }
        return *scope;
    }

    void defineProperty(XmlElement in, XmlElement, XacroScope& scope) {
        const QString name = text_.textOf(required(in, "name"), scope);
        if (isSet(in, "remove", false, scope)) {
            while (XacroScope* holder = scope.holderOf(&XacroScope::properties, name, heap_)) {
                holder->properties.remove(name);
            }
            return;
        }
        if (in.attribute("default") && scope.holderOf(&XacroScope::properties, name, heap_)) {
            return;
        }
        XacroScope& target = scopeNamed(attributeOf(in, "scope"), scope);
        if (!in.attribute("value") && !in.attribute("default")) {
            target.blocks["**" + name] = in;
            return;
        }
        const QString typed = heap_.text(attributeOf(in, in.attribute("value") ? "value" : "default"));
        const bool isLazy = !in.attribute("scope") && isSet(in, "lazy_eval", true, scope);
        const python::Value value = xacroLiteral(isLazy ? typed : text_.valueOf(typed, scope));
        target.properties[name] = {value, isLazy && std::holds_alternative<QString>(value)};
    }

    void defineMacro(XmlElement in, XmlElement, XacroScope& scope) {
        const QString parameters = attributeOf(in, "params");
        heap_.spend(4 * parameters.size());
        scope.macros[required(in, "name").remove("xacro:")] =
            std::make_shared<const XacroScope::Macro>(XacroScope::Macro{in, macroParameters(parameters)});
    }

    void insertBlock(XmlElement in, XmlElement out, XacroScope& scope) {
        const QString name = required(in, "name");
        if (const XacroScope* holder = scope.holderOf(&XacroScope::blocks, "**" + name, heap_)) {
            expandChildren(holder->blocks.value("**" + name), out, scope);
        } else if (const XacroScope* owner = scope.holderOf(&XacroScope::blocks, u'*' + name, heap_)) {
            expandElement(owner->blocks.value(u'*' + name), out, scope);
        } else {
            python::fail(Text::tr("the block \"%1\" is not defined").arg(oneLine(name)));
        }
    }

    void include(XmlElement in, XmlElement out, XacroScope& scope) {
        XacroScope* inner = &scope;
        if (const QString name = text_.textOf(attributeOf(in, "ns"), scope); !name.isEmpty()) {
            inner = scope.namespaces[name] = &scopes_.emplace_back(XacroScope{&scope, true});
            scope.properties[name] = {heap_.names(text_.namesOf(*inner))};
        }
        heap_.spend(500);
        const QString pattern = text_.absolutePathOf(text_.textOf(required(in, "filename"), scope));
        if (!listed_.contains(pattern)) {
            heap_.spend(20'000);
            listed_[pattern] = filesMatching(pattern);
        }
        for (const QString& path : QStringList(listed_.at(pattern))) {
            heap_.spend(100);
            if (isSet(in, "optional", false, scope) && !QFileInfo::exists(path)) {
                continue;
            }
            const XmlElement top = topOf(path);
            for (const pugi::xml_attribute attribute : top.attributes()) {
                heap_.spend(50);
                if (const QString name = attribute.name(); name.startsWith("xmlns:") && name != u"xmlns:xacro") {
                    setAttribute(output_.first_child(), name, heap_.text(attribute.value()));
                }
            }
            const QString outer = std::exchange(text_.presentFile, path);
            expandChildren(top, out, *inner);
            text_.presentFile = outer;
        }
    }

    XmlElement topOf(const QString& path) {
        if (!included_.contains(path)) {
            const QByteArray bytes = text_.read(path);
            try {
                const XmlFile& file = included_.try_emplace(path, bytes, deepestNesting).first->second;
                sources_[file.root()] = {&file, path};
            } catch (const BadFile& bad) {
                python::fail(oneLine(path, 300) + ": " + onLine(bad.line, bad.cause));
            }
        }
        return included_.at(path).root().find_child([](XmlElement node) { return node.type() == pugi::node_element; });
    }

    /// The macro, and the scope that its own lies in: the caller's, or its namespace.
    std::pair<std::shared_ptr<const XacroScope::Macro>, XacroScope*> macroNamed(const QString& name,
                                                                                XacroScope& caller) {
        QStringList path = name.split(u'.');
        const QString last = path.takeLast();
        XacroScope* home = &caller;
        for (const QString& space : path) {
            const XacroScope* holder = home ? home->holderOf(&XacroScope::namespaces, space, heap_) : nullptr;
            home = holder ? holder->namespaces.value(space) : nullptr;
        }
        const XacroScope* holder = home ? home->holderOf(&XacroScope::macros, last, heap_) : nullptr;
        if (!holder) {
            python::fail(Text::tr("the macro \"%1\" is not defined").arg(oneLine(name)));
        }
        return {holder->macros.value(last), home};
    }

    void callMacro(XmlElement in, XmlElement out, XacroScope& caller) {
        const bool isByName = tagOf(in) == "xacro:call";
        const auto [macro, home] = macroNamed(isByName ? text_.textOf(required(in, "macro"), caller)
                                                       : heap_.text(in.name() + xacroPrefix.size()),
                                              caller);
        XacroScope& scope = scopes_.emplace_back(XacroScope{home});
        for (const pugi::xml_attribute attribute : in.attributes()) {
            const QString name = attribute.name();
            heap_.spend(8 + std::ssize(macro->parameters));
            if (std::ranges::count(macro->parameters, name, &XacroScope::Parameter::name) > 0) {
                scope.properties[name] = {xacroLiteral(text_.valueOf(attribute.value(), *home))};
            } else if (!isByName || name != u"macro") {
                python::fail(Text::tr("the macro has no parameter \"%1\"").arg(oneLine(name)));
            }
        }
        const XmlElement given = blocks_.append_child("blocks");
        expandChildren(in, given, *home);
        bindTheRest(*macro, elementsIn(given), scope);
        expandChildren(macro->body, out, scope);
    }

    void bindTheRest(const XacroScope::Macro& macro, const std::vector<XmlElement>& blocks, XacroScope& scope) {
        auto block = blocks.begin();
        for (const auto& [name, isForwarded, otherwise] : macro.parameters) {
            heap_.spend(8);
            if (name.startsWith(u'*') && block != blocks.end()) {
                scope.blocks[name] = *block++;
            } else if (!scope.properties.contains(name)) {
                const std::optional<python::Value> outer =
                    isForwarded ? text_.property(name, *scope.parent) : std::nullopt;
                if (!outer && !otherwise) {
                    python::fail(Text::tr("the macro needs its parameter \"%1\"").arg(oneLine(name)));
                }
                scope.properties[name] = {xacroLiteral(outer ? *outer : text_.valueOf(*otherwise, *scope.parent))};
            }
        }
        if (block != blocks.end()) {
            python::fail(Text::tr("the macro has no use for the block <%1>").arg(oneLine(block->name())));
        }
    }

    const XmlFile& top_;
    Reading& reading_;
    python::Heap heap_;
    XacroText text_;
    std::deque<XacroScope> scopes_;
    std::map<QString, XmlFile> included_;
    /// By their patterns.
    std::map<QString, QStringList> listed_;
    /// By their documents.
    std::map<XmlElement, Source> sources_;
    /// The elements that are being expanded, outermost first.
    std::vector<XmlElement> trail_;
    pugi::xml_document output_;
    /// Those that have been given to macros.
    pugi::xml_document blocks_;
    QStringList places_;
};

} // namespace

ExpandedXacro expandXacro(const XmlFile& file, const QString& path, const FileArguments& arguments, Reading& reading) {
    return XacroExpander(file, path, arguments, reading).expand();
}

} // namespace orrery
