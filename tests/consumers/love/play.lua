-- Plays the fighter in each way of ways.lua, and prints for each frame its place and the targets that its hitboxes touch.
function love.errorhandler(message)
  io.stderr:write(message, "\n")
  os.exit(1)
end

local function play(hitboxes, plan, way)
  local world = love.physics.newWorld()
  for i, at in ipairs(plan.targets) do
    -- Box2D pairs a static body only with a dynamic one.
    local target = love.physics.newFixture(love.physics.newBody(world, at[1], at[2], "dynamic"), love.physics.newCircleShape(0.5))
    target:setSensor(true)
    target:setUserData(i - 1)
  end
  local body = love.physics.newBody(world, plan.start[1], plan.start[2], way.body)
  body:setLinearVelocity(way.speed, 0)
  local show = hitboxes.follow(body)
  local shown, ticks, mass, solid
  for tick = 0, 35 do
    local frame = hitboxes.frame_at("combo", tick / 60)
    show(frame, way.flip and -way.scale or way.scale, way.scale)
    world:update(1 / 60)
    ticks, shown = frame == shown and ticks + 1 or 0, frame
    mass = mass or body:getMass()
    assert(math.abs(body:getMass() - mass) < 1e-6, "the mass stays")
    for _, fixture in ipairs(body:getFixtures()) do
      assert(fixture:isSensor() == (fixture:getUserData() ~= "body"), "only the body is solid")
      if not fixture:isSensor() then solid = solid or fixture end
    end
    assert(not solid:isDestroyed(), "a steady body keeps its fixtures")
    if ticks == 1 then
      local hits = {}
      for _, contact in ipairs(body:getContacts()) do
        local a, b = contact:getFixtures()
        if b:getBody() == body then a, b = b, a end
        if contact:isTouching() then table.insert(hits, ('["%s", %d]'):format(a:getUserData(), b:getUserData())) end
      end
      local origin = table.concat(hitboxes.frames[frame].origin, ", ")
      print(('{"way": %d, "frame": "%s", "position": [%f, %f], "origin": [%s], "met": [%s]}'):format(
        way.index, frame, body:getX(), body:getY(), origin, table.concat(hits, ", ")))
    end
  end
  world:destroy()
end

function love.load()
  love.physics.setMeter(32)
  local plan = require("ways")
  for _, way in ipairs(plan.ways) do play(require("hitboxes"), plan, way) end
  love.event.quit()
end
