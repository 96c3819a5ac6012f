#include "core/io/urdf/urdf_extras.h"

#include "core/io/urdf/kept_xml.h"
#include "core/scene/robot_parts.h"
#include "core/text/text.h"

#include <set>

namespace orrery {

void keepExtras(XmlElement robot, std::vector<Node>& links) {
    std::map<QString, Node*> byLink;
    std::map<QString, Node*> byJoint;
    std::ranges::for_each(links, [&](Node& node) { byLink[node.values[nodes::name]] = &node; });
    for (const XmlElement joint : robot.children("joint")) {
        byJoint[attributeOf(joint, "name")] = byLink[attributeOf(joint.child("child"), "link")];
    }
    const auto ownerOf = [&](XmlElement part) -> Node* {
        const bool isGazebo = tagOf(part) == "gazebo" && part.attribute("reference");
        const QString name = isGazebo ? attributeOf(part, "reference") : attributeOf(part.child("joint"), "name");
        return isGazebo && byLink.contains(name)                                       ? byLink.at(name)
               : (isGazebo || tagOf(part) == "transmission") && byJoint.contains(name) ? byJoint.at(name)
                                                                                       : nullptr;
    };
    for (const XmlElement part : elementsIn(robot)) {
        if (Node* owner = ownerOf(part)) {
            owner->values.set(keptUrdf::extras, owner->values[keptUrdf::extras] + keptText(part));
        }
    }
    if (const auto root = std::ranges::find(links, worldId, &Node::parent); root != links.end()) {
        root->values.set(keptUrdf::robot, keptText(robot, [&](XmlElement part) {
                             return tagOf(part) == "link" || tagOf(part) == "joint" || ownerOf(part);
                         }));
    }
}

void UrdfExtras::begin(const Node& node) {
    const bool isRoot = !node.values.isInitial(keptUrdf::robot) || !indexOf_.contains(node.parent);
    indexOf_[node.id] = owners_.size();
    owners_.push_back({&node, isRoot ? owners_.size() : owners_[indexOf_.at(node.parent)].root});
}

void UrdfExtras::note(const Key& kept, const QString& name) {
    if (!kept.second.isEmpty()) {
        owners_.back().own.try_emplace(kept, name);
        owners_[owners_.back().root].all.try_emplace(kept, name);
    }
}

void UrdfExtras::rename(XmlElement part, const Owner& owner) const {
    for (const pugi::xpath_node found : part.select_nodes("self::gazebo/@reference | joint/@name")) {
        const QString kept = found.attribute().value();
        const auto renamedIn = [&](const std::map<Key, QString>& names) {
            const auto name = names.find({found.parent() == part && names.contains({true, kept}), kept});
            return name != names.end() && found.attribute().set_value(qUtf8Printable(name->second));
        };
        if (!renamedIn(owner.own)) {
            renamedIn(owners_[owner.root].all);
        }
    }
}

QStringList UrdfExtras::addTo(XmlElement robot) const {
    const XmlElement firstPart = robot.first_child();
    // What two robots share goes out once.
    std::set<QString> shared;
    for (const Owner& owner : owners_) {
        pugi::xml_document scratch;
        const XmlElement kept = appendKept(scratch, owner.node->values[keptUrdf::robot], "robot");
        for (const pugi::xml_attribute attribute : kept.attributes()) {
            if (!robot.attribute(attribute.name())) {
                robot.append_copy(attribute);
            }
        }
        appendKept(scratch, "<robot>" + owner.node->values[keptUrdf::extras] + "</robot>", "robot");
        std::set<QString> own;
        for (const pugi::xpath_node found : scratch.select_nodes("robot/*")) {
            rename(found.node(), owner);
            const bool isMaterial = tagOf(found.node()) == "material";
            const QString key = isMaterial ? attributeOf(found.node(), "name") : keptText(found.node());
            if (!shared.contains(key) && (own.insert(key).second || !isMaterial)) {
                isMaterial ? robot.insert_copy_before(found.node(), firstPart) : robot.append_copy(found.node());
            }
        }
        shared.merge(own);
    }
    std::set<QString> joints;
    std::ranges::for_each(robot.children("joint"),
                          [&](XmlElement joint) { joints.insert(attributeOf(joint, "name")); });
    QStringList lost;
    for (const pugi::xpath_node found : robot.select_nodes("transmission/joint | ros2_control/joint")) {
        if (joints.insert(attributeOf(found.node(), "name")).second) {
            lost << oneLine(attributeOf(found.node(), "name"));
        }
    }
    return lost.isEmpty() ? lost
                          : QStringList(Text::tr("transmissions or controllers name joints that the robot lacks: %1")
                                            .arg(oneLine(lost.join(", "), 300)));
}

} // namespace orrery
