#pragma once

#include "core/files/problem.h"
#include "core/math/decompose.h"
#include "core/meshes/needed_file.h"
#include "core/text/text.h"

#include <QStringList>

#include <tiny_gltf.h>

#include <span>

namespace orrery {

/// The index of its image, or -1.
int imageOf(const tinygltf::Texture& texture);

/// A parsed glTF file, with the checks that the parser leaves out. What is wrong with it is thrown as a BadFile.
class GltfModel {
public:
    GltfModel(const QByteArray& bytes, const QString& path);

    const tinygltf::Model* operator->() const { return &model_; }

    template <class Item>
    static const Item& at(const std::vector<Item>& items, int index, const char* kind) {
        if (index < 0 || index >= std::ssize(items)) {
            throw BadFile{
                Text::tr("the %1 index %2 is out of range: the file has %3").arg(kind).arg(index).arg(items.size())};
        }
        return items[index];
    }

    /// Empty if the view runs past the end of its buffer.
    static QByteArrayView bytesOf(const tinygltf::Model& model, int view);
    QByteArrayView bytesOf(int view) const { return bytesOf(model_, view); }
    /// The accessor's numbers, `width` to an element. Normalised integers become fractions.
    std::vector<double> numbers(int accessor, int width) const;
    /// The nodes of the default scene, each after its parent.
    std::vector<int> sceneNodes() const;
    /// -1 for a root.
    int parentOf(int node) const { return parents_[node]; }
    Placement placementOf(int node) const;

    QStringList warnings;
    NeededFiles needs;

private:
    void readElements(int view, std::size_t offset, int componentType, bool normalized, int width,
                      std::span<double> into) const;
    void findParents();
    void findNeeds(const QString& path);

    tinygltf::Model model_;
    std::vector<int> parents_;
};

} // namespace orrery
