#include "app/joint_output.h"

#include "core/files/json.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace orrery {

JointOutput::JointOutput(const Scene& scene, const Rig& rig, const std::vector<int>& listed) : scene_(scene) {
    QHash<QString, int> jointsNamed, nodesNamed, given;
    for (const Joint& joint : rig.joints()) {
        ++jointsNamed[jointName(scene, joint.address)];
    }
    for (const NodeId id : scene.subtree(worldId)) {
        nodesNamed[scene.name(id)] += id != worldId;
    }
    for (const int index : listed) {
        const Address& address = rig.joints()[index].address;
        QString name = jointName(scene, address);
        if (jointsNamed[name] > 1) {
            const QString node = scene.name(address.node);
            const bool isClear = nodesNamed[node] == 1 && !node.isEmpty() && !node.startsWith(u'#');
            name = (isClear ? node : u'#' + QString::number(address.node)) + u':' + name;
        }
        // Two joints of one node may have the same name, and JSON would keep only one of them.
        if (const int count = ++given[name]; count > 1) {
            name += QStringLiteral(" (%1)").arg(count);
        }
        columns_.push_back({address.node, name, scene.record(address)[waves::drive] == Drive::Rotate});
    }
}

QString JointOutput::table(std::span<const double> values, const QString& indent) const {
    qsizetype widest = 0;
    for (const Column& column : columns_) {
        widest = std::max(widest, oneLine(column.name).size());
    }
    QString lines;
    for (std::size_t which = 0; which < columns_.size(); ++which) {
        const Column& column = columns_[which];
        const QString value = column.turns ? roundedNumber(values[which], 4) + u'°' : roundedNumber(values[which], 6);
        lines += indent + oneLine(column.name).leftJustified(widest + 2) + value + u'\n';
    }
    return lines;
}

std::string JointOutput::jsonObject(std::span<const double> values) const {
    std::string members;
    for (std::size_t which = 0; which < columns_.size(); ++which) {
        members += (which == 0 ? "" : ", ") + jsonString(name(which).toStdString()) + ": " + exactNumber(values[which]);
    }
    return '{' + members + '}';
}

std::string JointOutput::csvHeading() const {
    std::string line = "time";
    for (const Column& column : columns_) {
        line += ',' + csvText(column.name + (column.turns ? " [deg]" : ""));
    }
    return line + '\n';
}

std::string JointOutput::at(Layout layout, const Moment& moment, std::span<const double> values) const {
    if (layout == Layout::Table) {
        return (Text::tr("Frame %1, %2 s\n").arg(roundedNumber(moment.tick, 6), roundedNumber(moment.seconds, 6)) +
                table(values))
            .toStdString();
    }
    std::string line = exactNumber(moment.seconds);
    if (layout == Layout::Csv) {
        std::ranges::for_each(values, [&](double value) { line += ',' + exactNumber(value); });
        return line + '\n';
    }
    line = R"({"frame": )" + exactNumber(moment.tick) + R"(, "time": )" + line + R"(, "joints": [)";
    for (std::size_t which = 0; which < columns_.size(); ++which) {
        const NodeId node = columns_[which].node;
        line += std::string(which == 0 ? "" : ", ") + R"({"node": )" + jsonString(scene_.name(node).toStdString()) +
                R"(, "nodeId": )" + jsonId(node) + R"(, "name": )" + jsonString(name(which).toStdString()) +
                R"(, "value": )" + exactNumber(values[which]) + '}';
    }
    return line + "]}\n";
}

} // namespace orrery
