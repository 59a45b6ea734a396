using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Throng
{
    /// <summary>A running crowd, for one thread at a time. An agent is named by its row. Angles are radians.</summary>
    public sealed class Crowd : SafeHandle
    {
        public const float TickSeconds = 1f / 60;
        public const int EveryAgent = -1;

        Crowd() : base(IntPtr.Zero, true) { }

        /// <summary>What is left null is as in the preview. Physics needs the library throng_bullet.</summary>
        public static Crowd Create(
            Bundle bundle, int? agents = null, ulong? seed = null, int spareRows = 0, bool physics = false)
        {
            var options = new CrowdOptions { Size = (uint)Marshal.SizeOf(typeof(CrowdOptions)) };
            Native.Check(Native.throng_crowd_options(bundle, ref options));
            options.Agents = agents ?? options.Agents;
            options.Seed = seed ?? options.Seed;
            options.SpareRows = spareRows;
            options.Physics = physics ? Native.throng_bullet() : IntPtr.Zero;
            Crowd crowd;
            Native.Check(Native.throng_crowd_create(bundle, ref options, out crowd));
            return crowd;
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        public int Rows => Native.throng_crowd_rows(this);

        /// <summary>Of the last tick.</summary>
        public int EventCount => Native.throng_crowd_event_count(this);

        public void Tick() => Native.Check(Native.throng_crowd_tick(this));

        /// <summary>Returns the new agent's row. It has a pose after the next tick.</summary>
        public int Spawn(Point position, float heading, int behaviour = -1)
        {
            int agent;
            Native.Check(Native.throng_crowd_spawn(this, ref position, heading, behaviour, out agent));
            return agent;
        }

        public void Remove(int agent) => Native.Check(Native.throng_crowd_remove(this, agent));

        public void Place(int agent, Point position, float heading) =>
            Native.Check(Native.throng_crowd_place(this, agent, ref position, heading));

        /// <summary>A null goal gives the agent back to its behaviour.</summary>
        public void SetGoal(int agent, Point? goal, float pace = 1.3f) =>
            Native.Check(Native.throng_crowd_set_goal(this, agent, goal.HasValue ? new[] { goal.Value } : null, pace));

        public void SetProperty(int agent, int property, Value value) =>
            Native.Check(Native.throng_crowd_set_property(this, agent, property, ref value));

        public Value GetProperty(int agent, int property)
        {
            Value value;
            Native.Check(Native.throng_crowd_get_property(this, agent, property, out value));
            return value;
        }

        /// <summary>In newton seconds. It needs physics.</summary>
        public void Shove(int agent, Point impulse) =>
            Native.Check(Native.throng_crowd_shove(this, agent, ref impulse));

        public Agent GetAgent(int agent)
        {
            Agent result;
            Native.Check(Native.throng_crowd_agent(this, agent, out result));
            return result;
        }

        public bool ShowsMesh(int agent, int mesh) => Native.throng_crowd_shows_mesh(this, agent, mesh) != 0;

        public void GetPose(int agent, PoseSpace space, JointPose[] pose) =>
            Native.Check(Native.throng_crowd_pose(this, agent, space, pose, pose.Length));

        /// <summary>Three rows of four for each prop.</summary>
        public void GetProps(float[] matrices) =>
            Native.Check(Native.throng_crowd_props(this, matrices, matrices.Length / 12));

        public CrowdEvent GetEvent(int index)
        {
            CrowdEvent result;
            Native.Check(Native.throng_crowd_event(this, index, out result));
            return result;
        }

        /// <summary>The state_hash of `throng simulate`.</summary>
        public string StateHash()
        {
            var digits = new byte[17];
            Native.Check(Native.throng_crowd_state_hash(this, digits));
            return Encoding.ASCII.GetString(digits, 0, 16);
        }

        protected override bool ReleaseHandle()
        {
            Native.throng_crowd_free(handle);
            return true;
        }
    }
}
