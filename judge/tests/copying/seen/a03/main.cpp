#include <bits/stdc++.h>
using namespace std;
typedef pair<int,string> PIS;
string ed="135702684";
int dx[4]={-1,0,1,0},dy[4]={0,1,0,-1};
unordered_map<string,int> d;
int f(string s){
    int res=0;
    for(int i=0;i<9;i++)
        if(s[i]!='0'){
            int t=ed.find(s[i]);
            res+=abs(i/3-t/3)+abs(i%3-t%3);
        }
    return res;
}
int main(){
    string st;
    cin>>st;
    priority_queue<PIS,vector<PIS>,greater<PIS>> q;
    d[st]=0;
    q.push({f(st),st});
    while(q.size()){
        string s=q.top().second;
        q.pop();
        if(s==ed) break;
        int step=d[s],k=s.find('0');
        for(int i=0;i<4;i++){
            int x=k/3+dx[i],y=k%3+dy[i];
            if(x<0||x>=3||y<0||y>=3) continue;
            swap(s[k],s[x*3+y]);
            if(!d.count(s)||d[s]>step+1){
                d[s]=step+1;
                q.push({step+1+f(s),s});
            }
            swap(s[k],s[x*3+y]);
        }
    }
    cout<<d[ed]<<endl;
    return 0;
}
