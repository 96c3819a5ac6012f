#include "core/meshes/dae_file.h"

#include "core/meshes/mesh_words.h"
#include "core/text/text.h"

namespace orrery {

namespace {

template <class Number>
std::vector<Number> listIn(const XmlFile& file, XmlElement element, Number (MeshWords::*read)(QByteArrayView) const) {
    std::vector<Number> numbers;
    // Comments split the text into several nodes.
    for (const XmlElement text : element) {
        MeshWords words(text.value(), file.lineOf(text));
        for (QByteArrayView word = words.next(); !word.isEmpty(); word = words.next()) {
            numbers.push_back((words.*read)(word));
        }
    }
    return numbers;
}

} // namespace

DaeFile::DaeFile(const QByteArray& bytes) : XmlFile(bytes, deepest) {
    if (!top()) {
        refuse(root().first_child(), Text::tr("the top element must be <%1>").arg("COLLADA"));
    }
    index(top());
}

void DaeFile::index(XmlElement parent) {
    for (const XmlElement child : parent) {
        if (const pugi::xml_attribute id = child.attribute("id")) {
            byId_.try_emplace({child.name(), id.value()}, child);
        }
        index(child);
    }
}

XmlElement DaeFile::find(std::string_view tag, std::string_view id) const {
    const QByteArray plain = QByteArray::fromStdString(std::string(id.substr(id.starts_with('#') ? 1 : 0)));
    for (const QByteArray& spelling : {plain, QByteArray::fromPercentEncoding(plain.trimmed())}) {
        if (const auto found = byId_.find({tag, spelling.constData()}); found != byId_.end()) {
            return found->second;
        }
    }
    return {};
}

std::vector<double> DaeFile::numbersIn(XmlElement element) const {
    return listIn(*this, element, &MeshWords::number);
}

glm::dvec4 DaeFile::vectorIn(XmlElement element, glm::dvec4 otherwise) const {
    const std::vector<double> numbers = numbersIn(element);
    for (int index = 0; index < std::min<std::ptrdiff_t>(4, std::ssize(numbers)); ++index) {
        otherwise[index] = std::isfinite(numbers[index]) ? numbers[index] : otherwise[index];
    }
    return otherwise;
}

std::vector<std::int64_t> DaeFile::wholeNumbersIn(XmlElement element) const {
    return listIn(*this, element, &MeshWords::wholeNumber);
}

std::size_t DaeFile::sizeIn(XmlElement element, const char* attribute, std::size_t otherwise) const {
    MeshWords words(element.attribute(attribute).value(), lineOf(element));
    const QByteArrayView word = words.next();
    if (word.startsWith('-')) {
        words.refuse(Text::tr("a whole number"), word);
    }
    return word.isEmpty() ? otherwise : words.wholeNumber(word);
}

} // namespace orrery
