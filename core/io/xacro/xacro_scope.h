#pragma once

#include "core/files/xml.h"
#include "core/io/xacro/python_value.h"

#include <QHash>

namespace orrery {

/// The properties, blocks and macros of a file, of a namespace or of one call of a macro.
struct XacroScope {
    struct Property {
        python::Value value;
        /// Its text is worked out when it is first used.
        bool isPending = false;
        bool isBeingResolved = false;
    };

    struct Parameter {
        /// With its stars, if it is a block.
        QString name;
        /// It takes the caller's property of the same name, if there is one.
        bool isForwarded = false;
        std::optional<QString> otherwise = std::nullopt;
    };

    struct Macro {
        XmlElement body;
        std::vector<Parameter> parameters;
    };

    /// The nearest scope, from this one outward, that has the name in that table.
    template <class T>
    XacroScope* holderOf(QHash<QString, T> XacroScope::* table, const QString& name, python::Heap& heap) {
        XacroScope* scope = this;
        for (; scope && !(scope->*table).contains(name); scope = scope->parent) {
            heap.spend(1);
        }
        return scope;
    }

    XacroScope* parent = nullptr;
    bool isNamespace = false;
    QHash<QString, Property> properties = {};
    /// By their names with their stars.
    QHash<QString, XmlElement> blocks = {};
    QHash<QString, std::shared_ptr<const Macro>> macros = {};
    QHash<QString, XacroScope*> namespaces = {};
};

/// From a macro's "params", such as "side *origin mass:=^|1".
std::vector<XacroScope::Parameter> macroParameters(const QString& text);

/// Text that looks like a number or a truth becomes one, unless it is in single quotes.
python::Value xacroLiteral(const python::Value& value);

/// As <xacro:if> takes it.
bool xacroTruth(const python::Value& value);

} // namespace orrery
