#pragma once

#include <QByteArray>

#include <string_view>

namespace orrery {

/// A glTF or GLB file as the glTF parser needs it, with its JSON checked and written again. What is wrong with it is
/// thrown as a BadFile.
QByteArray checkedGltf(const QByteArray& bytes);

/// True if what the extension says is read.
bool isSupportedGltfExtension(std::string_view name);

} // namespace orrery
