#pragma once

#include "core/io/common/ros_packages.h"
#include "core/io/urdf/urdf_file.h"
#include "core/scene/record.h"

#include <QSet>

#include <set>

namespace orrery {

/// Makes shapes of a robot's <visual> and <collision> parts. As in urdfdom, a bad part does not cost the robot.
class UrdfShapes {
public:
    UrdfShapes(const UrdfFile& file, const QString& path, QStringList& warnings);

    std::vector<Record> shapesOf(XmlElement link);
    bool hasUsed(XmlElement part) const { return used_.contains(part); }

private:
    Record shapeOf(XmlElement part);
    Record solidOf(XmlElement geometry) const;
    void paint(Record& shape, XmlElement material);
    /// `whenMissing` is a warning with %1 for the name, or empty.
    QString pathIn(XmlElement element, const QString& whenMissing);
    void warn(int line, const QString& text);

    const UrdfFile& file_;
    RosPackages packages_;
    QStringList& warnings_;
    /// The first of each name that says how it looks.
    QHash<QString, XmlElement> materials_;
    QSet<QString> missing_;
    std::set<XmlElement> used_;
};

} // namespace orrery
