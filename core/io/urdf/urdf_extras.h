#pragma once

#include "core/files/xml.h"
#include "core/scene/node.h"

#include <map>

namespace orrery {

/// Keeps a robot's materials, transmissions and other programs' parts with its nodes: each with the link or the joint
/// that it names, and the rest with the root.
void keepExtras(XmlElement robot, std::vector<Node>& links);

/// Writes those again, with the names that the links and joints have now.
class UrdfExtras {
public:
    /// The names that follow are this node's. Nodes come in tree order.
    void begin(const Node& node);
    void noteLink(const QString& kept, const QString& name) { note({true, kept}, name); }
    void noteJoint(const QString& kept, const QString& name) { note({false, kept}, name); }

    /// It returns warnings.
    QStringList addTo(XmlElement robot) const;

private:
    /// Whether it is a link's, and the name.
    using Key = std::pair<bool, QString>;
    struct Owner {
        const Node* node;
        /// The index of its robot's root.
        std::size_t root;
        std::map<Key, QString> own = {};
        /// For a root, those of all its nodes.
        std::map<Key, QString> all = {};
    };

    void note(const Key& kept, const QString& name);
    void rename(XmlElement part, const Owner& owner) const;

    std::vector<Owner> owners_;
    std::map<NodeId, std::size_t> indexOf_;
};

} // namespace orrery
