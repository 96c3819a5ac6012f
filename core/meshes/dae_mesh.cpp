#include "core/files/files.h"
#include "core/files/problem.h"
#include "core/limits.h"
#include "core/math/rotation.h"
#include "core/meshes/dae_faces.h"
#include "core/meshes/dae_materials.h"
#include "core/meshes/mesh_words.h"
#include "core/text/text.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <set>

namespace orrery {

namespace {

/// The file's up axis is ignored: a robot's mesh is in its link's axes, whichever of them the file calls up.
class DaeReader {
public:
    DaeReader(const QByteArray& bytes, MeshSource& source) : file_(bytes), source_(source), faces_(file_, source) {}

    void read() {
        for (const QString& warning : file_.warnings()) {
            source_.warn(warning);
        }
        const XmlElement top = file_.top();
        const XmlElement chosen =
            file_.find("visual_scene", top.child("scene").child("instance_visual_scene").attribute("url").value());
        const XmlElement unit = top.child("asset").child("unit");
        MeshWords meter(unit.attribute("meter").as_string("1"), file_.lineOf(unit));
        addNode(chosen ? chosen : top.child("library_visual_scenes").child("visual_scene"),
                {Mat3(meter.number(meter.next()))}, 0);
        needPictures(file_, source_);
        for (auto& [material, piece] : pieces_) {
            piece.finish(coatingOf(material, file_, source_), source_);
        }
    }

private:
    /// It is the identity for an element that is no transform.
    Affine transformIn(XmlElement element) const {
        const std::string_view kind = tagOf(element);
        if (kind == "matrix" || kind == "lookat") {
            std::vector<double> numbers = file_.numbersIn(element);
            numbers.resize(16);
            const auto point = [&](int first) { return glm::make_vec3(&numbers[first]); };
            const glm::dmat4 matrix = kind == "matrix" ? glm::transpose(glm::make_mat4(numbers.data()))
                                                       : glm::inverse(glm::lookAt(point(0), point(3), point(6)));
            return {Mat3(matrix), Vec3(matrix[3])};
        }
        if (kind == "rotate") {
            const glm::dvec4 turn = file_.vectorIn(element, glm::dvec4(0));
            const double length = magnitude(turn);
            return {std::isnormal(length) ? rotationAbout(Vec3(turn) / length, turn.w) : Mat3(1.0)};
        }
        return kind == "translate" ? Affine{.origin = file_.vectorIn(element, glm::dvec4(0))}
               : kind == "scale"   ? Affine{scaling(file_.vectorIn(element, glm::dvec4(1)))}
                                   : Affine();
    }

    void addNode(XmlElement node, Affine fileFromNode, int depth) {
        if (depth == DaeFile::deepest) {
            file_.refuse(node, Text::tr("its nodes form a cycle, or are nested too deep"));
        }
        for (const XmlElement child : node) {
            if (++visits_ > 10 * mostNodes) {
                file_.refuse(node, tooManyNodes());
            }
            fileFromNode = fileFromNode * transformIn(child);
        }
        for (const XmlElement child : node) {
            if (tagOf(child) == "node") {
                addNode(child, fileFromNode, depth + 1);
            } else if (tagOf(child) == "instance_node") {
                addNode(targetOf(child, "node"), fileFromNode, depth + 1);
            } else if (tagOf(child) == "instance_geometry") {
                addGeometry(targetOf(child, "geometry"), child, fileFromNode);
            } else if (tagOf(child) == "instance_controller") {
                addGeometry(geometryUnder(targetOf(child, "controller")), child, fileFromNode);
            }
        }
    }

    XmlElement targetOf(XmlElement instance, const char* tag) {
        const XmlElement target = file_.find(tag, instance.attribute("url").value());
        if (!target && missing_.insert(instance).second) {
            source_.warn(onLine(file_.lineOf(instance), Text::tr("the file has no <%1> \"%2\", so that is left out")
                                                            .arg(tag, oneLine(attributeOf(instance, "url")))));
        }
        return target;
    }

    /// A skin or a morph is drawn as it was modelled. A skin may be over a morph.
    XmlElement geometryUnder(XmlElement controller) const {
        const char* id = controller.child("skin").attribute("source").value();
        for (const XmlElement holder : {controller, file_.find("controller", id)}) {
            id = holder.child("morph").attribute("source").as_string(id);
        }
        return file_.find("geometry", id);
    }

    /// Makers' robots name materials that they lack, and count on RViz taking the file's first instead.
    XmlElement materialNamed(std::string_view id) const {
        const XmlElement named = file_.find("material", id);
        return named || id.empty() ? named : file_.top().child("library_materials").child("material");
    }

    void addGeometry(XmlElement geometry, XmlElement instance, const Affine& fileFromNode) {
        const XmlElement bindings = instance.child("bind_material").child("technique_common");
        for (const XmlElement list : geometry.child("mesh")) {
            if (!DaeFaces::canRead(list)) {
                continue;
            }
            const char* const symbol = list.attribute("material").value();
            XmlElement binding = bindings.find_child_by_attribute("instance_material", "symbol", symbol);
            binding = binding || file_.find("material", symbol) ? binding : bindings.child("instance_material");
            const XmlElement material = materialNamed(binding.attribute("target").as_string(symbol));
            const XmlElement uvs = binding.find_child_by_attribute("semantic", uvNameOf(material, file_));
            const auto [entry, isNew] = pieceIndex_.try_emplace(material, pieces_.size());
            if (isNew) {
                pieces_.emplace_back(material, PieceBuilder());
            }
            faces_.add(list, fileFromNode, uvs.attribute("input_set").value(), pieces_[entry->second].second);
        }
    }

    DaeFile file_;
    MeshSource& source_;
    DaeFaces faces_;
    /// Each with its material, in the order of the file.
    std::vector<std::pair<XmlElement, PieceBuilder>> pieces_;
    std::map<XmlElement, std::size_t> pieceIndex_;
    std::set<XmlElement> missing_;
    std::size_t visits_ = 0;
};

} // namespace

void readDae(const QByteArray& bytes, MeshSource& source) {
    DaeReader(bytes, source).read();
}

} // namespace orrery
