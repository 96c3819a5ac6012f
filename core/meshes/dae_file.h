#pragma once

#include "core/files/xml.h"
#include "core/math/affine.h"

#include <map>

namespace orrery {

/// The elements of a COLLADA file, and the numbers in them.
class DaeFile : public XmlFile {
public:
    static constexpr int deepest = 200;

    explicit DaeFile(const QByteArray& bytes);

    XmlElement top() const { return root().child("COLLADA"); }
    /// The first element with this tag and id, before which there may be a #. It is null if there is none.
    XmlElement find(std::string_view tag, std::string_view id) const;
    std::vector<double> numbersIn(XmlElement element) const;
    /// Those that it lacks are taken from `otherwise`.
    glm::dvec4 vectorIn(XmlElement element, glm::dvec4 otherwise) const;
    std::vector<std::int64_t> wholeNumbersIn(XmlElement element) const;
    /// It is not negative.
    std::size_t sizeIn(XmlElement element, const char* attribute, std::size_t otherwise) const;

private:
    void index(XmlElement parent);

    std::map<std::pair<std::string_view, std::string_view>, XmlElement> byId_;
};

} // namespace orrery
