#include "core/sim/island.hpp"

#include "core/broadphase/buffer.hpp"

namespace hitlab {

void Island::clear(std::size_t body_count) {
    for (const ContactBody& body : bodies) places_[body.id] = 0;
    if (places_.size() != body_count) {
        places_.resize(body_count);
        // Islands come in all sizes, and a settled run should not allocate for the first that is a little larger.
        make_room(bodies, 0);
        make_room(contacts, 64);
        constraints.reserve(bodies.capacity(), contacts.capacity());
    }
    bodies.clear();
    contacts.clear();
}

std::uint32_t Island::add(const ContactBody& body) {
    bodies.push_back(body);
    places_[body.id] = static_cast<std::uint32_t>(bodies.size());
    return place_of(body.id);
}

std::size_t Island::memory_bytes() const { return bytes_of(bodies, contacts, places_) + constraints.memory_bytes(); }

void ContactGraph::clear(std::size_t body_count) {
    for (const Edge& edge : edges_) first_[edge.to] = 0;
    first_.resize(body_count);
    make_room(edges_, edges_.size());
    edges_.clear();
}

void ContactGraph::link(BodyId a, BodyId b) {
    for (const auto& [from, to] : {std::pair{a, b}, std::pair{b, a}}) {
        edges_.push_back({to, first_[from]});
        first_[from] = static_cast<std::uint32_t>(edges_.size());
    }
}

bool ContactGraph::linked(BodyId a, BodyId b) const {
    bool found = false;
    each_neighbour(a, [&](BodyId other) { found |= other == b; });
    return found;
}

std::size_t ContactGraph::memory_bytes() const { return bytes_of(first_, edges_); }

}  // namespace hitlab
