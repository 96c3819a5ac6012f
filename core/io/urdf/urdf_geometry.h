#pragma once

#include "core/files/xml.h"
#include "core/io/common/format.h"

#include <set>

namespace orrery {

/// Writes shapes as a robot's <visual> and <collision> parts, and puts the files that they need beside it.
class UrdfGeometry {
public:
    explicit UrdfGeometry(const WriteRequest& request) : request_(request), library_(request.library) {}

    void add(XmlElement link, const Record& shape, const Mat3& linkFromNode);
    /// Gives the parts their colours and files, once the robot has all of them. With no path, it writes no file.
    Result<QStringList> finish(XmlElement robot);

private:
    struct Part {
        XmlElement element;
        const Record* shape;
    };

    /// False if URDF has no such solid.
    bool setSolid(XmlElement part, const Record& shape, const Mat3& linkFromNode);
    void addBaked(XmlElement part, const Record& shape, const Mat3& linkFromNode);
    void nameFile(XmlElement element, const QString& path);
    void paint(const Part& part, XmlElement robot, std::map<QString, XmlElement>& materials);
    Result<QStringList> placeFiles();

    const WriteRequest& request_;
    MeshLibrary library_;
    std::vector<Part> parts_;
    /// Elements whose "filename" is still to be set, with the file that is to be copied or the bytes of a new one.
    std::vector<std::pair<XmlElement, QString>> copied_;
    std::vector<std::pair<XmlElement, QByteArray>> baked_;
};

} // namespace orrery
